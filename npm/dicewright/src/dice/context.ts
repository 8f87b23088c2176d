// Finds a variable in a caller's data. Only the paths that a notation names are ever read, so the
// data can be circular, or as large as a whole actor.

/** For each object that was searched in any case, its keys by their lower case. It lasts for one call. */
export type KeyIndex = Map<object, Map<string, string>>;

/**
 * The value under a whole key, or else under a dotted path; with an index, in any letter case.
 * A missing or `null` value is `undefined`.
 */
export function valueAt(data: object, path: string, index?: KeyIndex): unknown {
  const whole = own(data, path, index);
  if (whole !== undefined || !path.includes(".")) return whole;
  return path.split(".").reduce<unknown>((found, key) => (isObject(found) ? own(found, key, index) : undefined), data);
}

/** A value as the core takes it: a number, a text to paste, or `null` for one of no use. */
export function usable(value: unknown): number | string | null | undefined {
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
