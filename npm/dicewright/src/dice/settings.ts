// The options of a roll that are plain data, checked and in the form in which they cross.
import type { Settings } from "../../generated/dicewright.js";
import { invalidOption } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";
import { ON_MISSING_VARIABLE, placeOf } from "./names.js";
import type { EvaluateOptions } from "./options.js";

const MAX_COUNT = 2 ** 32 - 1;

/** The settings, if any is set. */
export function settingsOf({ onMissingVariable, limits, seed, faces, rollDie }: EvaluateOptions): Settings | undefined {
  if (!isGiven(onMissingVariable ?? limits ?? seed ?? faces ?? rollDie)) return undefined;
  if (Number(isGiven(seed)) + Number(isGiven(faces)) + Number(isGiven(rollDie)) > 1) {
    throw invalidOption("`options` may have only one of `seed`, `faces` and `rollDie`");
  }
  if (isGiven(rollDie) && typeof rollDie !== "function") throw invalidOption("`options.rollDie` must be a function");
  if (isGiven(seed) && typeof seed !== "string" && !Number.isFinite(seed)) {
    throw invalidOption("`options.seed` must be a string or a finite number");
  }
  const { maxDice, maxExplosions, maxRerolls } = plain(optionalObject(limits, "limits"), "options.limits") ?? {};
  return {
    onMissingVariable: isGiven(onMissingVariable)
      ? placeOf(onMissingVariable, ON_MISSING_VARIABLE, "options.onMissingVariable")
      : Number.NaN,
    maxDice: optionalCount(maxDice, "limits.maxDice"),
    maxExplosions: optionalCount(maxExplosions, "limits.maxExplosions"),
    maxRerolls: optionalCount(maxRerolls, "limits.maxRerolls"),
    seed: seed?.toString(),
    faces: isGiven(faces) ? facesOf(faces) : undefined,
    hostDice: isGiven(rollDie),
  };
}

export function optionalObject<T extends object>(value: T | undefined, name: string): T | undefined {
  if (value === undefined || typeof value === "object") return value ?? undefined;
  throw invalidOption(`\`options.${name}\` must be an object`);
}

/** A whole number of 32 bits, or NaN for one that is left out. */
export function optionalCount(value: number | undefined, name: string): number {
  if (!isGiven(value)) return Number.NaN;
  if (Number.isInteger(value) && value >= 0 && value <= MAX_COUNT) return value;
  throw invalidOption(`\`options.${name}\` must be a whole number from 0 to ${MAX_COUNT}`);
}

function facesOf(faces: readonly number[]): number[] {
  const copy: unknown = plain(faces, "options.faces");
  if (Array.isArray(copy) && copy.every((face) => typeof face === "number")) return copy;
  throw invalidOption("`options.faces` must be an array of numbers");
}

function isGiven<T>(value: T): value is NonNullable<T> {
  return value !== undefined && value !== null;
}
