// Texts in the wasm's memory. For a few ASCII characters, a loop is several times as fast as the platform's codecs.
import { wasm } from "../wasm.js";

/** Up to this many characters, joining them one by one is the quicker way. */
const SHORT_TEXT = 32;

let view: Uint8Array = new Uint8Array();

function bytes(): Uint8Array {
  // Growing the memory empties every view of it.
  if (view.length === 0) view = new Uint8Array(wasm.memory.buffer);
  return view;
}

/** Writes a text, and says whether it was all ASCII. Nothing else is ever written. */
export function writeAscii(text: string, address: number): boolean {
  const memory = bytes();
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit > 0x7f) return false;
    memory[address + index] = unit;
  }
  return true;
}

/** Reads UTF-8. */
export function textAt(address: number, length: number): string {
  const memory = bytes();
  let text = "";
  for (let index = 0; index < length; index++) {
    const byte = memory[address + index] as number;
    if (byte > 0x7f || length > SHORT_TEXT) {
      return new TextDecoder("utf-8", { ignoreBOM: true }).decode(memory.subarray(address, address + length));
    }
    text += String.fromCharCode(byte);
  }
  return text;
}
