// The way in for a short ASCII notation with no options. `crates/wasm/src/dice/short.rs` says why.
import { evaluateShort, type RollResult, shortAddress, shortFailure } from "../../generated/dicewright.js";
import { fromWasm } from "../runtime/error.js";
import { wasm } from "../wasm.js";
import { decode } from "./decode.js";

const CAPACITY = 256;

let input: Uint8Array = new Uint8Array();

/** Rolls a notation, unless it can't take this way. */
export function rollShort(notation: string): RollResult | undefined {
  const { length } = notation;
  if (length > CAPACITY) return undefined;
  // Growing the memory empties every view of it.
  if (input.length === 0) input = inputView();
  const bytes = input;
  for (let index = 0; index < length; index++) {
    const unit = notation.charCodeAt(index);
    if (unit > 0x7f) return undefined;
    bytes[index] = unit;
  }
  try {
    const address = evaluateShort(length);
    if (address === 0) throw shortFailure();
    return decode(address, notation, "standard");
  } catch (thrown) {
    throw fromWasm(thrown);
  }
}

function inputView(): Uint8Array {
  const { memory } = wasm;
  // The address comes before the buffer, because making room for it can grow the memory.
  const address = shortAddress();
  return new Uint8Array(memory.buffer, address, CAPACITY);
}
