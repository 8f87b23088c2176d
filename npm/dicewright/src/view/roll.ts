import type { RollResult } from "../dice/index.js";
import { DicewrightError } from "../runtime/error.js";
import { type DieView, viewDie } from "./die.js";
import type { ViewOptions } from "./language.js";
import { type PartView, viewParts } from "./part.js";
import { type Speaker, speakerFor } from "./speaker.js";

/** Something that a total alone doesn't say, such as `Critical success`. */
export interface Verdict {
  text: string;
  tone: "good" | "bad" | "plain";
}

/** A roll, ready to draw. It is plain data, and as shallow as its notation's nesting. */
export interface RollView {
  notation: string;
  total: number;
  root: PartView;
  /** Every die, as in the result's `rolls`. */
  dice: DieView[];
  /** The degree of a `vs`, and counted successes and failures. */
  verdicts: Verdict[];
  /** The notation, the total, the verdicts and the first dice in words, to announce to a screen reader. */
  summary: string;
}

/** The degrees of a `vs`, from 0. */
const DEGREES = ["criticalFailure", "plainFailure", "plainSuccess", "criticalSuccess"] as const;

const MAX_SPOKEN_DICE = 12;
const MAX_SPOKEN_NOTATION = 80;

/** What to draw of a result, fresh or read back from JSON. It needs no wasm. */
export function viewRoll(result: RollResult, options?: ViewOptions): RollView {
  const speaker = speakerFor(options);
  return readingResult(() => {
    const { notation, total, rolls } = result;
    if (typeof notation !== "string" || !Number.isFinite(total)) throw new Error("it lacks its notation or its total");
    const dice = rolls.map((die, index) => viewDie(die, index, speaker));
    const view = { notation, total, root: viewParts(result, dice, speaker), dice, verdicts: verdicts(result, speaker) };
    return { ...view, summary: summaryOf(view, speaker) };
  });
}

/** A degree of a `vs`, from 0 (critical failure) to 3 (critical success). */
export function viewDegree(degree: number, options?: ViewOptions): Verdict {
  const name = DEGREES[degree];
  if (!name) throw new DicewrightError({ code: "INVALID_RESULT", message: `there is no degree ${degree}` });
  return { text: speakerFor(options).say(name), tone: name.endsWith("Success") ? "good" : "bad" };
}

/** Runs code that trusts the shape of a caller's result, and refuses the result if that fails. */
export function readingResult<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof DicewrightError) throw cause;
    const message = `this is not a result: ${cause instanceof Error ? cause.message : cause}`;
    throw new DicewrightError({ code: "INVALID_RESULT", message }, { cause });
  }
}

function verdicts({ degree, successes, failures }: RollResult, speaker: Speaker): Verdict[] {
  const found: Verdict[] = [];
  const add = (text: string, isGood: boolean) => found.push({ text, tone: isGood ? "good" : "bad" });
  if (degree !== undefined) found.push(viewDegree(degree, { locale: speaker.language }));
  if (successes !== undefined) add(speaker.say("successes", { count: successes }), successes > 0);
  if (failures) add(speaker.say("failures", { count: failures }), false);
  return found;
}

function summaryOf({ notation, total, dice, verdicts }: Omit<RollView, "summary">, speaker: Speaker): string {
  const written = notation.length > MAX_SPOKEN_NOTATION ? `${notation.slice(0, MAX_SPOKEN_NOTATION)}…` : notation;
  const head = [`${written} = ${speaker.number(total)}`, ...verdicts.map(({ text }) => text)].join(", ");
  return head + spokenDice(dice, speaker);
}

/** The first dice in words, as a sentence to follow another. */
export function spokenDice(dice: DieView[], speaker: Speaker): string {
  const spoken = dice.slice(0, MAX_SPOKEN_DICE).map(({ description }) => description);
  if (dice.length > spoken.length) spoken.push(speaker.say("more", { count: dice.length - spoken.length }));
  return spoken.length > 0 ? `. ${spoken.join("; ")}` : "";
}
