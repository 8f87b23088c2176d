import type { Diagnostic } from "dicewright";
import { viewName } from "dicewright/view";
import { isSame } from "../lib/json.js";
import { attempt } from "../lib/outcome.js";
import { randomText } from "../lib/random.js";
import { pastRolls } from "../state/saved.js";
import type { Reroll, Roll, State } from "../state/schema.js";
import { edit, pick, state } from "../state/store.js";
import { memo } from "../ui/memo.js";
import { redraw, reveal } from "../ui/redraw.js";
import { READING } from "./reading.js";
import { type Labelled, resultsOf } from "./results.js";

const MAX_HISTORY = 100;

const made = memo((roll: Roll | null) => attempt(() => (roll ? resultsOf(roll) : [])));

/** The results of the last roll, or why a link or saved work brought one that can't be made. */
export const lastResults = () => made(state.rolled);

/** Why the last roll could not be made, and the inputs that it was tried with. */
let refusal: { error: Diagnostic; of: unknown } | undefined;

const tried = () => pick([...READING, "game", "check", "inputs"]);

/** What kept the inputs from rolling, for as long as they stay the same. */
export function rollFault(): Diagnostic | undefined {
  return isSame(refusal?.of, tried()) ? refusal?.error : undefined;
}

export function rollNotation(): void {
  record({ ...pick(READING), seed: seed(), rerolls: [] });
}

export function rollGame(check: string, inputs: State["inputs"]): void {
  record({ check, inputs, seed: seed(), rerolls: [] });
}

/** Rolls some dice of the last roll again. The history keeps it both ways. */
export function rollAgain(dice: Reroll["dice"]): void {
  const { rolled } = state;
  if (rolled) record({ ...rolled, rerolls: [...rolled.rerolls, { dice, seed: randomText() }] });
}

function seed(): string {
  return state.seed.trim() || randomText();
}

function record(roll: Roll): void {
  const { value: results, error } = made(roll);
  refusal = error && { error, of: tried() };
  redraw();
  if (error) return;
  pastRolls.keep({ roll, reading: readingOf(results) });
  pastRolls.remove(...pastRolls.list().slice(MAX_HISTORY));
  edit({ rolled: roll, setDie: null });
  reveal(".tray");
}

function readingOf(results: Labelled[]): number | string {
  const [first = "", ...others] = results.map(({ result }) =>
    "outcome" in result ? viewName(result.outcome) : result.total,
  );
  return others.length ? [first, ...others].join(", ") : first;
}
