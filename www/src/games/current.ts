// The game or the check that is picked, with its inputs.
import { describeCheck, games, validateCheck } from "dicewright";
import { checkText, isGame } from "../dice/results.js";
import { attempt } from "../lib/outcome.js";
import { state } from "../state/store.js";
import { memo } from "../ui/memo.js";
import { SAMPLE_CHECK } from "./starters.js";

/** The value of `game` for the visitor's own check. */
export const OWN = "own";

export type CurrentCheck = ReturnType<typeof read>;

const read = memo(([check, typed]: [string, Record<string, string>]) => {
  const text = checkText(check);
  const outline = attempt(() => describeCheck(text)).value;
  // What was typed for an input that the check no longer has is kept, in case it comes back.
  const inputs = Object.fromEntries(
    Object.entries(typed).filter(([name]) => outline?.inputs.some((input) => input.name === name)),
  );
  return { check, text, outline, inputs, faults: validateCheck(text, inputs) };
});

/** Nothing, while the notation is picked. */
export function currentCheck(): CurrentCheck | undefined {
  if (state.game === OWN) return read([state.check ?? SAMPLE_CHECK, state.inputs]);
  return isGame(state.game) ? read([state.game, state.inputs]) : undefined;
}

let titles: Map<string, string> | undefined;

/** The games' titles by their names, in the order of the titles. */
export function gameTitles(): Map<string, string> {
  const titled = () => Object.entries(games).map(([name, text]) => [name, describeCheck(text).title] as const);
  titles ??= new Map(titled().sort(([, a], [, b]) => a.localeCompare(b)));
  return titles;
}

/** The title of a game, or of a check's text. */
export function titleOf(check: string): string {
  return gameTitles().get(check) ?? /^\s*check\s+"(.*)"/m.exec(check)?.[1] ?? "A check";
}
