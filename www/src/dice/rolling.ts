import { evaluate, type NotationOptions, type RollResult } from "dicewright";
import type { Roll, State } from "../state/schema.js";
import { pick, state, update } from "../state/store.js";
import { parseVariables } from "./variables.js";

const MAX_HISTORY = 30;

/** The inputs that decide what a notation means. */
export const READING = ["dialect", "variables", "answers"] as const;

/** The package's options for a roll, without those that are at their defaults. Throws if its variables are malformed. */
export function optionsOf({ dialect, variables, answers }: Pick<Roll, (typeof READING)[number]>): NotationOptions {
  const unlessEmpty = <Value extends object>(value: Value) => (Object.keys(value).length ? value : undefined);
  return {
    dialect: dialect === "standard" ? undefined : dialect,
    context: unlessEmpty(parseVariables(variables)),
    answers: dialect === "roll20" ? unlessEmpty(answers) : undefined,
  };
}

/** A roll is kept as its inputs and its seed, and its result is made again from those. */
export function resultOf(roll: Roll): RollResult {
  return evaluate(roll.notation, { ...optionsOf(roll), seed: roll.seed });
}

/** The result of the last roll, unless a link or saved state brought one that can't be made. */
export function lastResult(): RollResult | undefined {
  try {
    return resultOf(state.rolled);
  } catch {
    return undefined;
  }
}

/** Rolls the current inputs and records the roll. Throws, and changes nothing, if they are faulty. */
export function rollInputs(): void {
  const roll = { ...pick(["notation", ...READING]), seed: state.seed.trim() || randomSeed() };
  const result = resultOf(roll);
  const history = [{ roll, total: result.total }, ...state.history].slice(0, MAX_HISTORY);
  update({ rolled: roll, history, ...asAttack(result) });
}

/** A roll with a d20 is also the attack that lights trigger rows. Only a `vs` says whether it hit. */
function asAttack({ rolls, natural, degree }: RollResult): Partial<State> {
  const d20 = rolls.find(
    ({ sides, modifiers }) => sides === 20 && modifiers.includes("kept") && !modifiers.includes("meta"),
  );
  const face = natural ?? d20?.initialResult ?? d20?.result;
  if (face === undefined) return {};
  return { natural: face, result: degree === undefined ? "unknown" : degree >= 2 ? "hit" : "miss" };
}

function randomSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join("");
}
