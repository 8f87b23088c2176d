// Finds a variable in a caller's data. Only the paths that a notation names are ever read, so the
// data can be circular, or as large as a whole actor.

/** The value under a whole key, or else under a dotted path. A missing or `null` value is `undefined`. */
export function valueAt(data: object, path: string, anyCase: boolean): unknown {
  const whole = own(data, path, anyCase);
  if (whole !== undefined || !path.includes(".")) return whole;
  return path
    .split(".")
    .reduce<unknown>((found, key) => (isObject(found) ? own(found, key, anyCase) : undefined), data);
}

/** A value as the core takes it: a number, a text to paste, or `null` for one of no use. */
export function usable(value: unknown): number | string | null | undefined {
  if (value === undefined || typeof value === "number" || typeof value === "string") return value;
  if (typeof value === "boolean" || typeof value === "bigint") return Number(value);
  // Foundry's systems keep formulas in objects that have a text form of their own.
  const hasText = isObject(value) && !Array.isArray(value) && typeof value.toString === "function";
  return hasText && value.toString !== Object.prototype.toString ? String(value) : null;
}

function own(data: object, key: string, anyCase: boolean): unknown {
  const found = Object.hasOwn(data, key) ? key : anyCase ? inAnyCase(data, key) : undefined;
  return found === undefined ? undefined : ((data as Record<string, unknown>)[found] ?? undefined);
}

function inAnyCase(data: object, key: string): string | undefined {
  const wanted = key.toLowerCase();
  return Object.keys(data).find((other) => other.length === key.length && other.toLowerCase() === wanted);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
