import type { RollResult, Verdict } from "../../generated/dicewright.js";
import * as core from "../../generated/dicewright.js";
import { decode } from "../dice/decode.js";
import { callWithHost } from "../dice/host.js";
import type { EvaluateOptions } from "../dice/options.js";
import { invalidOption, unreadable } from "../runtime/error.js";
import { type CheckInputs, recordOf, textOf } from "./call.js";

/** A check that was rolled. */
export interface CheckResult extends Verdict {
  /** The rolls that were made, in their order. */
  rolls: Record<string, RollResult>;
}

/** At most one source of faces, for all the rolls of a check in their order, and how many dice they may have together. */
export type CheckOptions = Pick<EvaluateOptions, "seed" | "faces" | "rollDie" | "limits">;

/** For some rolls by name, indices into their `rolls`. */
type ChosenDice = Readonly<Record<string, readonly number[]>>;

type Rolls = [name: string, result: RollResult][];

/** Rolls a check, such as one of `games`. */
export function rollCheck(check: string, inputs?: CheckInputs, options?: CheckOptions): CheckResult {
  return roll(check, recordOf(inputs, "inputs"), options, []);
}

/** A new result in which some dice have new faces. Every other die keeps its face, and all is judged again. */
export function rerollCheck(check: string, result: CheckResult, dice: ChosenDice, options?: CheckOptions): CheckResult {
  const { inputs, rolls } = partsOf(result);
  return roll(check, inputs, options, rolls, recordOf(dice, "dice"));
}

/** A new result with the same dice under some changed inputs. Only the dice that those add are rolled. */
export function pushCheck(
  check: string,
  result: CheckResult,
  changed: CheckInputs = { push: 1 },
  options?: CheckOptions,
): CheckResult {
  const { inputs, rolls } = partsOf(result);
  return roll(check, { ...inputs, ...recordOf(changed, "inputs") }, options, rolls);
}

function roll(
  check: string,
  inputs: CheckInputs | undefined,
  options: CheckOptions | undefined,
  earlier: Rolls,
  chosen?: ChosenDice,
): CheckResult {
  const [names, results] = [earlier.map(([name]) => name), earlier.map(([, result]) => result)];
  return callWithHost((host) => {
    const { verdict, address, rolls } = core.rollCheck(textOf(check), inputs, host, names, results, chosen);
    const decoded = rolls.map(({ name, notation, offset }) => [name, decode(address + offset, notation, "standard")]);
    return { ...verdict, rolls: Object.fromEntries(decoded) };
  }, options);
}

function partsOf(result: CheckResult): { inputs: CheckInputs | undefined; rolls: Rolls } {
  try {
    const { inputs, rolls } = result ?? {};
    if (typeof rolls !== "object" || rolls === null || Array.isArray(rolls)) {
      throw invalidOption("`result` must be what `rollCheck` gave");
    }
    return { inputs: recordOf(inputs, "result.inputs"), rolls: Object.entries(rolls) };
  } catch (error) {
    throw unreadable("result", error);
  }
}
