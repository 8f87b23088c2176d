// Callers' states and options, as the plain copies that cross into the wasm.
import type { TriggerState } from "../../generated/dicewright.js";
import { nearMiss } from "../../generated/dicewright.js";
import { invalidOption, unreadable } from "../runtime/error.js";
import { warnOfMisspelt } from "../runtime/misspelt.js";
import { plain } from "../runtime/plain.js";

/** The names of all of a type's fields. The compiler names one that is missing. */
export function namesOf<T>(fields: Record<keyof T, true>): (keyof T & string)[] {
  return Object.keys(fields) as (keyof T & string)[];
}

const STATE = namesOf<TriggerState>({
  natural: true,
  hit: true,
  escalationDie: true,
  shield: true,
  crit: true,
  fumble: true,
  critRange: true,
  total: true,
  margin: true,
  outcome: true,
  flags: true,
  targetFlags: true,
  values: true,
  targetValues: true,
});

/** `name` is what the caller knows the state as. Call it with the wasm loaded. */
export function stateOf(state: TriggerState | undefined, name: string): TriggerState {
  return fieldsOf(state, name, STATE);
}

/** A copy of the `known` fields. Any other may hold anything, and gets a warning if it looks misspelt. */
export function fieldsOf<T extends object>(
  given: T | undefined,
  name: string,
  known: (keyof T & string)[],
): Partial<T> {
  const copy: Partial<T> = {};
  if (given === undefined || given === null) return copy;
  if (typeof given !== "object") throw invalidOption(`\`${name}\` must be an object`);
  try {
    const source: T = given instanceof Map ? Object.fromEntries(given) : given;
    warnOfMisspelt(source, known, nearMiss);
    for (const field of known) {
      const value = source[field];
      if (value === undefined) continue;
      if (typeof value === "number" && !Number.isFinite(value)) {
        throw invalidOption(`\`${name}.${field}\` must be a finite number`);
      }
      copy[field] = typeof value === "object" ? plain(value, `${name}.${field}`) : value;
    }
    return copy;
  } catch (error) {
    throw unreadable(name, error);
  }
}
