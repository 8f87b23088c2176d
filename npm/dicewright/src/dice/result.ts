// What can be made of a result, fresh or read back from JSON.
import type { Format, FoundryRoll, RollResult, Subtotal } from "../../generated/dicewright.js";
import * as core from "../../generated/dicewright.js";
import { wasm } from "../wasm.js";
import { FORMATS, placeOf } from "./names.js";
import { pack } from "./pack.js";

/** A result on one line, with each term's dice after it. Labels and names are escaped. */
export function render(result: RollResult, format: Format = "text"): string {
  return wasm.call(() => core.render(placeOf(format, FORMATS, "format"), pack(result)));
}

/** A result's total split by label, such as damage by type. The shares add up to the total. */
export function subtotals(result: RollResult): Subtotal[] {
  return wasm.call(() => core.subtotals(pack(result)));
}

/** A result of any dialect as the JSON that Foundry's `Roll.fromData` takes. */
export function toFoundry(result: RollResult): FoundryRoll {
  return wasm.call(() => core.toFoundry(pack(result)));
}
