// Finds a variable in a caller's data. Only the paths that a notation names are ever read, so the
// data can be circular, or as large as a whole actor.

import type { Datum } from "../../generated/dicewright.js";

/** For each object that was searched in any case, its keys by their lower case. It lasts for one call. */
export type KeyIndex = Map<object, Map<string, string>>;

/** A variable's value. Data with a `get` method, such as a `Map` or a `Sheet`, is asked for what it has no key for. */
export function variableAt(data: object, path: string, index?: KeyIndex): Datum | null | undefined {
  const value = valueAt(data, path, index);
  if (value !== undefined || !("get" in data) || typeof data.get !== "function") return usable(value);
  const got: unknown = data.get(path) ?? undefined;
  // A sheet keeps a number that was typed in as its text.
  return usable(typeof got === "string" && /^\s*[-+]?(\d+(\.\d*)?|\.\d+)\s*$/.test(got) ? Number(got) : got);
}

/** The answer to a query. `{ value }` picks an option of a drop-down by its value alone. */
export function answerTo(answers: object, prompt: string): Datum | null | undefined {
  const answer = valueAt(answers, prompt);
  const chosen = isObject(answer) ? own(answer, "value", undefined) : undefined;
  return typeof chosen === "string" || Number.isFinite(chosen) ? { value: `${chosen}` } : usable(answer);
}

/** The keys of the object at a dotted path, or of the data itself for `""`. */
export function keysAt(data: object, path: string): string[] {
  const parent = path === "" ? data : valueAt(data, path);
  return isObject(parent) ? Object.keys(parent) : [];
}

/**
 * The value under a whole key, or else under a dotted path; with an index, in any letter case.
 * A missing or `null` value is `undefined`.
 */
function valueAt(data: object, path: string, index?: KeyIndex): unknown {
  const whole = own(data, path, index);
  if (whole !== undefined || !path.includes(".")) return whole;
  return path.split(".").reduce<unknown>((found, key) => (isObject(found) ? own(found, key, index) : undefined), data);
}

/** A value as the core takes it: a number, a text to paste, or `null` for one of no use. */
function usable(value: unknown): number | string | null | undefined {
  if (value === undefined || typeof value === "number" || typeof value === "string") return value;
  if (typeof value === "boolean" || typeof value === "bigint") return `${Number(value)}`;
  // Foundry's systems keep formulas in objects that have a text form of their own.
  const hasText = isObject(value) && !Array.isArray(value) && typeof value.toString === "function";
  return hasText && value.toString !== Object.prototype.toString ? String(value) : null;
}

function own(data: object, key: string, index: KeyIndex | undefined): unknown {
  const found = Object.hasOwn(data, key) ? key : index && keysOf(data, index).get(key.toLowerCase());
  return found === undefined ? undefined : ((data as Record<string, unknown>)[found] ?? undefined);
}

function keysOf(data: object, index: KeyIndex): Map<string, string> {
  const keys = index.get(data) ?? new Map(Object.keys(data).map((key) => [key.toLowerCase(), key]));
  index.set(data, keys);
  return keys;
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
