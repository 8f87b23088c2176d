// A JavaScript string may hold half of a surrogate pair, which UTF-8 can't. So that entered text is
// kept exactly, each half crosses into wasm as a noncharacter and a private-use character.

const ESCAPE = "\uffff";
const SHIFT = 0xe000 - 0xd800;

/** A value in the form that wasm holds. */
export function escaped<T>(value: T): T {
  if (typeof value !== "string" || !/[\ud800-\udfff\uffff]/.test(value)) return value;
  const shifted = (unit: string) => (unit === ESCAPE ? unit : String.fromCharCode(unit.charCodeAt(0) + SHIFT));
  return value.replace(/[\p{Cs}\uffff]/gu, (unit) => ESCAPE + shifted(unit)) as T;
}

/** Undoes {@link escaped}. */
export function unescaped<T>(value: T): T {
  if (typeof value !== "string" || !value.includes(ESCAPE)) return value;
  const restored = (unit: string) => (unit === ESCAPE ? unit : String.fromCharCode(unit.charCodeAt(0) - SHIFT));
  return value.replace(/\uffff([\ue000-\ue7ff\uffff])/g, (_, unit: string) => restored(unit)) as T;
}
