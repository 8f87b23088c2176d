// How names and values cross into wasm and back. Many texts go in one string, parted by NULs. Entered
// text is kept exactly, so what that string can't carry is escaped: a NUL, and half of a surrogate
// pair, which UTF-8 has no form for. Each becomes U+FFFF and a private-use character.
import type { Pairs } from "./attributes.js";

const SEPARATOR = "\0";
const ESCAPE = "\uffff";
const FIRST_SURROGATE = 0xd800;
const FIRST_PRIVATE = 0xe000;
const SURROGATES = 0x800;

/** A text in the form that wasm holds. */
export function escaped(text: string): string {
  if (!/[\0\ud800-\udfff\uffff]/.test(text)) return text;
  return text.replace(/[\0\p{Cs}\uffff]/gu, (unit) => {
    const index = unit === SEPARATOR ? SURROGATES : unit.charCodeAt(0) - FIRST_SURROGATE;
    return ESCAPE + (unit === ESCAPE ? unit : String.fromCharCode(FIRST_PRIVATE + index));
  });
}

/** JSON whose texts, once parsed, are in the form that wasm holds. */
export function escapedJson(json: string): string {
  return escaped(json).replace(/(?:\\u[\da-fA-F]{4})+|\\\\/g, (run) =>
    JSON.stringify(escaped(JSON.parse(`"${run}"`))).slice(1, -1),
  );
}

/** Undoes {@link escaped}, and passes anything but a text through. */
export function unescaped<T>(value: T): T {
  if (typeof value !== "string" || !value.includes(ESCAPE)) return value;
  return value.replace(/\uffff([\ue000-\ue800\uffff])/g, (_, unit: string) => {
    const index = unit.charCodeAt(0) - FIRST_PRIVATE;
    return unit === ESCAPE ? unit : index === SURROGATES ? SEPARATOR : String.fromCharCode(FIRST_SURROGATE + index);
  }) as T;
}

const encoder = new TextEncoder();

/** Names and values in one UTF-8 text, and beside it the values that are numbers, with NaN for the others. */
export function packed(pairs: Pairs): [texts: Uint8Array, numbers: Float64Array] {
  const numbers = new Float64Array(pairs.length / 2).fill(Number.NaN);
  const texts = pairs.map((item, index) => {
    if (typeof item === "string") return escaped(item);
    numbers[index >> 1] = item;
    return "";
  });
  return [encoder.encode(texts.join(SEPARATOR)), numbers];
}

/** The names in a text that ends each with a NUL. */
export function unpackedNames(text: string): string[] {
  const names = text.slice(0, -1).split(SEPARATOR);
  return text.includes(ESCAPE) ? names.map(unescaped) : names;
}

/** Undoes {@link escaped} in every text of some plain data. */
export function unescapedData<T>(data: T): T {
  if (typeof data !== "object" || data === null) return unescaped(data);
  if (Array.isArray(data)) return data.map(unescapedData) as T;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, unescapedData(value)])) as T;
}
