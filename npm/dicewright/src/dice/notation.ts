// What can be said of a notation without rolling it.
import type { CriticalOptions, Host, Inputs } from "../../generated/dicewright.js";
import * as core from "../../generated/dicewright.js";
import { type Diagnostic, fromWasm, unreadable } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";
import { wasm } from "../wasm.js";
import { callWithNotation } from "./host.js";
import type { NotationOptions } from "./options.js";
import { givenFields } from "./settings.js";

/** What is wrong with a notation, for an input box. Once the wasm is loaded it never throws. */
export function validate(notation: string, options?: NotationOptions): Diagnostic[] {
  void wasm.memory;
  try {
    return callWithNotation(
      (text, host) => [...core.validate(text, host), ...(host?.warnings ?? [])],
      notation,
      options,
    );
  } catch (error) {
    return [fromWasm(error).toJSON()];
  }
}

/** The variables that a notation reads and the Roll20 queries that it asks, so that a UI can ask first. */
export function listInputs(notation: string, options?: NotationOptions): Inputs {
  return callWithNotation(core.listInputs, notation, options);
}

/** A notation for display, in its own dialect, with variables resolved and constants folded. */
export function normalize(notation: string, options?: NotationOptions): string {
  return callWithNotation(core.normalize, notation, options);
}

/** The normalised formula of a critical hit. Flat bonuses and labels stay as they are. */
export function criticalFormula(notation: string, options?: NotationOptions & CriticalOptions): string {
  const run = (text: string, host: Host | undefined) => core.criticalFormula(text, host, criticalOf(options));
  return callWithNotation(run, notation, options, ["rule", "times"]);
}

function criticalOf(options: CriticalOptions | undefined): CriticalOptions {
  try {
    return plain(givenFields({ rule: options?.rule, times: options?.times }), "options");
  } catch (error) {
    throw unreadable("options", error);
  }
}
