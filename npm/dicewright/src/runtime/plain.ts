import { invalidOption, unreadable } from "./error.js";

const MAX_DEPTH = 32;
const MAX_VALUES = 1_000_000;

/**
 * Copies a caller's data into plain objects and arrays, so that no getter or proxy runs, or throws,
 * while wasm is on the stack. Own enumerable properties are copied, but not those that are
 * `undefined`; a typed array or a `Set` becomes an array, and a `Map` an object.
 */
export function plain<T>(value: T, name: string): T {
  return typeof value === "object" && value !== null ? plainObject(value, name) : value;
}

function plainObject<T>(value: T, name: string): T {
  let budget = MAX_VALUES;

  function copy(item: unknown, depth: number): unknown {
    if (--budget < 0) throw invalidOption(`\`${name}\` holds more than ${MAX_VALUES} values`);
    if (typeof item !== "object" || item === null) return item;
    if (depth > MAX_DEPTH) throw invalidOption(`\`${name}\` is circular, or nested more than ${MAX_DEPTH} deep`);
    if (Array.isArray(item) || ArrayBuffer.isView(item) || item instanceof Set) {
      return Array.from(item as Iterable<unknown>, (member) => copy(member, depth + 1));
    }
    // With no prototype, a key called `__proto__` is a key like any other.
    const fields: Record<string, unknown> = Object.create(null);
    for (const [key, field] of item instanceof Map ? item : Object.entries(item)) {
      if (field !== undefined) fields[key] = copy(field, depth + 1);
    }
    return fields;
  }

  try {
    return copy(value, 0) as T;
  } catch (error) {
    throw unreadable(name, error);
  }
}
