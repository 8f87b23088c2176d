// What can be made of a result, fresh or read back from JSON.
import type { Format, FoundryRoll, RollResult, Subtotal } from "../../generated/dicewright.js";
import * as core from "../../generated/dicewright.js";
import type { Diagnostic } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";
import { wasm } from "../wasm.js";
import { decode } from "./decode.js";
import { callWithHost } from "./host.js";
import type { ReplayOptions, RerollOptions } from "./options.js";

/**
 * A result on one line, with each term's dice after it. Labels and names are escaped.
 * Throws if its total is not that of its dice.
 */
export function render(result: RollResult, format: Format = "text"): string {
  return wasm.call(() => core.render(result, plain(format, "format")));
}

/** A result's total split by label, such as damage by type. The shares add up to the total. */
export function subtotals(result: RollResult): Subtotal[] {
  return wasm.call(() => core.subtotals(result));
}

/** A result of any dialect as the JSON that Foundry's `Roll.fromData` takes. */
export function toFoundry(result: RollResult): FoundryRoll {
  return wasm.call(() => core.toFoundry(result));
}

/** A result's faces in draw order. As the option `faces`, they give the same result. */
export function facesOf(result: RollResult, options?: ReplayOptions): number[] {
  return Array.from(callWithHost((host) => core.facesOf(result, host), options));
}

/**
 * Errors for each total and mark that doesn't follow from a result's notation and faces, and warnings for what can't
 * be checked. It can't tell whether the faces were fair.
 */
export function verify(result: RollResult, options?: ReplayOptions): Diagnostic[] {
  return callWithHost((host) => core.verify(result, host), options);
}

/**
 * A new result in which the dice at these indices of `rolls` have new faces. Every other die keeps its face, and keeps,
 * explosions and counts are judged again.
 */
export function reroll(result: RollResult, dice: readonly number[], options?: RerollOptions): RollResult {
  return callWithHost((host) => {
    const { notation, dialect } = headOf(result);
    return decode(core.reroll(result, host, plain(dice, "dice")), notation, dialect ?? "standard");
  }, options);
}

/** Read before the call, since a getter that rolled would overwrite the new result. */
function headOf(result: RollResult): Pick<RollResult, "notation"> & Partial<RollResult> {
  try {
    return { notation: result.notation, dialect: result.dialect ?? "standard" };
  } catch {
    // The wasm refuses such a result, and names the field.
    return { notation: "" };
  }
}
