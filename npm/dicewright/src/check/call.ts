// A check's text and inputs, as they go into the wasm.
import type { InputValue } from "../../generated/dicewright.js";
import { invalidOption, requireText } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";

/** A check's inputs by name. A number may be given as a form's text. One that is left out or blank takes its default. */
export type CheckInputs = Readonly<Record<string, InputValue | null | undefined>>;

/** The core refuses any check of fewer bytes than this, so the rest need not be copied into its memory. */
const MAX_COPIED_LENGTH = 1_000_001;

export function textOf(check: string): string {
  requireText(check, "check");
  return check.slice(0, MAX_COPIED_LENGTH);
}

/** A plain copy of an object of named things. */
export function recordOf<T extends object>(given: T | undefined, name: string): T | undefined {
  const copy = plain(given ?? undefined, name);
  if (copy === undefined || (typeof copy === "object" && !Array.isArray(copy))) return copy;
  throw invalidOption(`\`${name}\` must be an object`);
}
