import type { CheckResult } from "../check/index.js";
import type { DieView, SymbolView } from "./die.js";
import type { ViewOptions } from "./language.js";
import { viewName, viewOutcome } from "./name.js";
import { type RollView, readingResult, spokenDice, type Verdict, viewRoll } from "./roll.js";
import { speakerFor } from "./speaker.js";

/** A check's result, ready to draw. Each `label` is its `name` for reading. */
export interface CheckView {
  title: string;
  outcome: Verdict;
  values: { name: string; label: string; value: number }[];
  /** A roll with symbols on its dice has no total worth showing. */
  rolls: { name: string; label: string; view: RollView; hasSymbols: boolean }[];
  /** The outcome, the values and the first dice in words, to announce to a screen reader. */
  summary: string;
}

type Symbols = NonNullable<CheckResult["symbols"]>[string];

/** Any other symbol is drawn as its first letter. */
const GLYPHS = new Map([
  ["success", "★"],
  ["advantage", "▲"],
  ["triumph", "✪"],
  ["failure", "✕"],
  ["threat", "▽"],
  ["despair", "⊘"],
]);

/** What to draw of a check's result, fresh or read back from JSON. It needs no wasm. */
export function viewCheck(result: CheckResult, options?: ViewOptions): CheckView {
  const speaker = speakerFor(options);
  return readingResult(() => {
    const outcome = viewOutcome(result.outcome, options);
    const values = Object.entries(result.values).map(([name, value]) => ({
      name,
      label: viewName(name, options),
      value,
    }));
    const rolls = Object.entries(result.rolls).map(([name, roll]) => {
      const view = viewRoll(roll, options);
      const symbols = result.symbols && Object.hasOwn(result.symbols, name) ? result.symbols[name] : undefined;
      for (const die of view.dice) inscribe(die, symbols?.[die.index], options);
      return { name, label: viewName(name, options), view, hasSymbols: symbols !== undefined };
    });
    const figures = values.map(({ label, value }) => `${label} ${speaker.number(value)}`);
    const dice = rolls.flatMap(({ view }) => view.dice);
    const summary = [outcome.text, ...figures].join(", ") + spokenDice(dice, speaker);
    return { title: result.title ?? "", outcome, values, rolls, summary };
  });
}

/** Puts a named die's symbols in the place of its number, whose being high or low means nothing. */
function inscribe(die: DieView, face: Symbols[number] | undefined, options: ViewOptions | undefined): void {
  if (!face) return;
  const symbols = face.symbols.map((name): SymbolView => {
    const label = viewName(name, options);
    return { name, label, glyph: GLYPHS.get(name) ?? label.charAt(0) };
  });
  const speaker = speakerFor(options);
  die.symbols = symbols;
  die.face = symbols.map(({ glyph }) => glyph).join("");
  die.marks = die.marks.filter((mark) => mark !== "critical" && mark !== "fumble");
  const shown = symbols.map(({ label }) => label).join(" + ") || speaker.say("blank");
  die.description = [`${viewName(face.die, options)}: ${shown}`, ...die.marks.map((mark) => speaker.say(mark))].join(
    ", ",
  );
}
