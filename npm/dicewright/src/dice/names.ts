// The core's enums cross the boundary as numbers. Each list is in the order of its enum's variants.
import { invalidOption } from "../runtime/error.js";

export const DIALECTS = ["standard", "foundry", "roll20"] as const;
export const FORMATS = ["text", "markdown", "html"] as const;
export const ON_MISSING_VARIABLE = ["throw", "zero"] as const;
export const CRITICAL_RULES = ["double", "multiply", "maximize", "addMaximum"] as const;
export const OPERATORS = ["+", "-", "*", "/", "%", "**"] as const;
export const COMPARATORS = [">", ">=", "<", "<=", "=", "!="] as const;
export const VARIANTS = ["standard", "compound", "penetrating"] as const;
export const TALLY_RULES = ["countFailures", "deductFailures", "subtractFailures", "even", "odd", "call"] as const;
// biome-ignore format: one line for each enum
export const DIE_MODIFIERS = ["meta", "exploded", "rerolled", "kept", "dropped", "min", "max", "success", "failure", "matched", "dc"] as const;

/** The place of an option's value among the names that it may have. */
export function placeOf<Name extends string>(value: Name, names: readonly Name[], option: string): number {
  const place = names.indexOf(value);
  if (place >= 0) return place;
  const quoted = names.map((name) => `"${name}"`);
  throw invalidOption(`\`${option}\` must be ${quoted.slice(0, -1).join(", ")} or ${quoted.at(-1)}`);
}
