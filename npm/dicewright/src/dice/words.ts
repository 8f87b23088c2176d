// Reads the words of a flat result in order. `crates/wasm/src/dice/flat.rs` describes them.
import { wasm } from "../wasm.js";

/** The word before a number that takes two more. */
const WIDE = -0x8000_0000;

const bits = new DataView(new ArrayBuffer(8));

// No user's code runs while a result is read, so this serves every call.
const cursor: { memory: Int32Array; position: number } = { memory: new Int32Array(), position: 0 };

/** Starts reading at a byte address. */
export function seek(address: number): void {
  // Growing the memory empties every view of it.
  if (cursor.memory.length === 0) cursor.memory = new Int32Array(wasm.memory.buffer);
  cursor.position = address >>> 2;
}

export function word(): number {
  return cursor.memory[cursor.position++] as number;
}

/** A boolean, or whether an optional value follows. */
export function flag(): boolean {
  return word() !== 0;
}

export function number(): number {
  const first = word();
  return first === WIDE ? wideNumber() : first;
}

function wideNumber(): number {
  bits.setInt32(4, word());
  bits.setInt32(0, word());
  return bits.getFloat64(0);
}

export function text(): string {
  let read = "";
  for (let left = word(); left > 0; left--) read += String.fromCharCode(word());
  return read;
}

export function oneOf<T>(items: readonly T[]): T {
  return items[word()] as T;
}

export function list<T>(read: () => T): T[] {
  const items = new Array<T>(word());
  for (let index = 0; index < items.length; index++) items[index] = read();
  return items;
}
