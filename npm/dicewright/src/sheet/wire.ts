// Entered text is kept exactly, even half of a surrogate pair, which UTF-8 has no form for. In wasm, such a half is
// U+FFFF and a private-use character.

const ESCAPE = "\uffff";
const TO_PRIVATE = 0xe000 - 0xd800;

const shifted = (unit: string, by: number) => (unit === ESCAPE ? unit : String.fromCharCode(unit.charCodeAt(0) + by));

/** A text in the form that wasm holds. */
export function escaped(text: string): string {
  return text.replace(/[\p{Cs}\uffff]/gu, (unit) => ESCAPE + shifted(unit, TO_PRIVATE));
}

/** JSON whose texts, once parsed, are in the form that wasm holds. */
export function escapedJson(json: string): string {
  return escaped(json).replace(/(?:\\u[\da-fA-F]{4})+|\\\\/g, (run) =>
    JSON.stringify(escaped(JSON.parse(`"${run}"`))).slice(1, -1),
  );
}

const encoder = new TextEncoder();

/** Data as the bytes of its JSON, with its texts in the form that wasm holds. */
export function jsonOf(data: unknown): Uint8Array {
  return encoder.encode(escapedJson(JSON.stringify(data)));
}

/** Undoes {@link escaped}, and passes anything but a text through. */
export function unescaped<T>(value: T): T {
  if (typeof value !== "string" || !value.includes(ESCAPE)) return value;
  return value.replace(/\uffff([\ue000-\ue7ff\uffff])/g, (_, unit: string) => shifted(unit, -TO_PRIVATE)) as T;
}

/** Undoes {@link escaped} in every text of some plain data. */
export function unescapedData<T>(data: T): T {
  if (typeof data !== "object" || data === null) return unescaped(data);
  if (Array.isArray(data)) return data.map(unescapedData) as T;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, unescapedData(value)])) as T;
}
