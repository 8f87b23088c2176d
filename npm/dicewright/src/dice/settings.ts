// The options of a roll that are plain data. The wasm checks their types as it reads them.
import type { RollSettings } from "../../generated/dicewright.js";
import { invalidOption } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";
import type { EvaluateOptions } from "./options.js";

/** The seed as a text. Refuses more than one source of faces. */
export function seedOf({ seed, faces, rollDie }: EvaluateOptions): string | undefined {
  if (Number(isGiven(seed)) + Number(isGiven(faces)) + Number(isGiven(rollDie)) > 1) {
    throw invalidOption("`options` may have only one of `seed`, `faces` and `rollDie`");
  }
  if (!isGiven(seed) || typeof seed === "string") return seed ?? undefined;
  if (Number.isFinite(seed)) return String(seed);
  throw invalidOption("`options.seed` must be a string or a finite number");
}

/** A copy of the settings, if any is set. */
export function settingsOf({ onMissingVariable, limits, faces, rollDie }: EvaluateOptions): RollSettings | undefined {
  if (!isGiven(onMissingVariable ?? limits ?? faces ?? rollDie)) return undefined;
  if (isGiven(rollDie) && typeof rollDie !== "function") throw invalidOption("`options.rollDie` must be a function");
  if (isGiven(faces) && typeof faces !== "object") throw invalidOption("`options.faces` must be an array of numbers");
  return {
    onMissingVariable: plain(onMissingVariable, "options.onMissingVariable"),
    limits: optionalObject(limits, "limits") && givenFields(plain(limits, "options.limits") ?? {}),
    faces: plain(faces, "options.faces") as number[] | undefined,
    hostDice: isGiven(rollDie) || undefined,
  };
}

export function optionalObject<T extends object>(value: T | undefined, name: string): T | undefined {
  if (value === undefined || typeof value === "object") return value ?? undefined;
  throw invalidOption(`\`options.${name}\` must be an object`);
}

/** The fields that are neither `undefined` nor `null`. */
export function givenFields<T extends object>(fields: T): { [Key in keyof T]?: NonNullable<T[Key]> } {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isGiven(value))) as object;
}

function isGiven<T>(value: T): value is NonNullable<T> {
  return value != null;
}
