// What can be asked of a check without rolling it.
import type { CheckOdds, CheckOutline } from "../../generated/dicewright.js";
import * as core from "../../generated/dicewright.js";
import { type Diagnostic, DicewrightError } from "../runtime/error.js";
import { wasm } from "../wasm.js";
import { type CheckInputs, recordOf, textOf } from "./call.js";

/** The exact chance of each outcome of a check, and the distribution of each value. Throws if that is over budget. */
export function checkOdds(check: string, inputs?: CheckInputs): CheckOdds {
  return wasm.call(() => core.checkOdds(textOf(check), recordOf(inputs, "inputs")));
}

/** A check's title, inputs, rolls, values, outcomes and named dice, to make a form for it. */
export function describeCheck(check: string): CheckOutline {
  return wasm.call(() => core.describeCheck(textOf(check)));
}

/** What is wrong with a check, and with its `inputs` if they are given. For editors and forms: it throws no such fault. */
export function validateCheck(check: string, inputs?: CheckInputs): Diagnostic[] {
  void wasm.memory;
  try {
    if (inputs !== undefined) return wasm.call(() => core.validateInputs(textOf(check), recordOf(inputs, "inputs")));
    describeCheck(check);
    return [];
  } catch (error) {
    if (error instanceof DicewrightError) return [error.toJSON()];
    throw error;
  }
}
