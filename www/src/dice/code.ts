import type { Roll } from "../state/schema.js";
import { source } from "../ui/snippet.js";
import { optionsOf } from "./rolling.js";

/** The arguments that give the package a roll's notation and options, as source code. */
export function argumentsOf(roll: Omit<Roll, "seed">, seed?: string): string {
  let options = "{}";
  try {
    options = source({ ...optionsOf(roll), seed });
  } catch {
    // Malformed variables are reported beside their own input.
  }
  return options === "{}" ? source(roll.notation) : `${source(roll.notation)}, ${options}`;
}
