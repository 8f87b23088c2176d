import { DicewrightError, invalidOption } from "../runtime/error.js";

/** A character as Roll20 holds it: a flat map from name to value. */
export type Attributes = Record<string, string | number>;

/** The attributes that one call changed, ready for one silent `setAttrs`. */
export type Changes = Attributes;

export type Pairs = [name: string, value: string | number][];

/** The characters in the names and values of one call. */
const MAX_TEXT = 64_000_000;

/** Reads a caller's attributes in full, so that a fault is found before anything is written. */
export function readPairs(attributes: unknown, argument: string): Pairs {
  const pairs: Pairs = [];
  let text = 0;
  for (const [name, value] of readEntries(attributes, argument)) {
    if (value === undefined) continue;
    if (typeof name !== "string") throw invalidOption(`\`${argument}\` has a name that is ${kindOf(name)}`);
    if (typeof value !== "string" && typeof value !== "number") {
      throw invalidOption(`\`${name}\` must be a string or a number, not ${kindOf(value)}`);
    }
    // NaN and the infinities are junk like any other, and as text they survive JSON.
    pairs.push([name, typeof value === "number" && Number.isFinite(value) ? value + 0 : String(value)]);
    text += name.length + (typeof value === "string" ? value.length : 0);
  }
  if (text <= MAX_TEXT) return pairs;
  const message = `\`${argument}\` holds more than ${MAX_TEXT} characters`;
  throw new DicewrightError({ code: "SHEET_TOO_LARGE", message });
}

function readEntries(attributes: unknown, argument: string): [unknown, unknown][] {
  try {
    if (attributes instanceof Map) return [...attributes];
    if (kindOf(attributes) === "an object") {
      const record = attributes as Record<string, unknown>;
      // On an object of thousands of keys, this is faster than `Object.entries`.
      return Object.keys(record).map((name) => [name, record[name]]);
    }
  } catch (error) {
    throw invalidOption(`reading \`${argument}\` threw an error`, error);
  }
  throw invalidOption(`\`${argument}\` must be an object of names and values, not ${kindOf(attributes)}`);
}

/** What a value is, for a message. */
export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/** Adds an attribute, even one called `__proto__`. */
export function put(attributes: Attributes, name: string, value: string | number): void {
  if (name !== "__proto__") attributes[name] = value;
  else Object.defineProperty(attributes, name, { value, enumerable: true, writable: true, configurable: true });
}
