// The way in for a short ASCII notation. `crates/wasm/src/dice/short.rs` says why.
import type { Host } from "../../generated/dicewright.js";
import { evaluateShort, evaluateShortWith, shortAddress, shortFailure } from "../../generated/dicewright.js";
import { wasm } from "../wasm.js";
import { writeAscii } from "./memory.js";

const CAPACITY = 256;

let input = 0;
wasm.onRestart(() => {
  input = 0;
});

/** Rolls a notation and gives the address of its result, or 0 if it can't take this way. */
export function rollShort(notation: string, dialect: number, host: Host | undefined): number {
  if (input === 0) input = shortAddress();
  const { length } = notation;
  if (length > CAPACITY || !writeAscii(notation, input)) return 0;
  const address = host ? evaluateShortWith(length, dialect, host) : evaluateShort(length, dialect);
  if (address === 0) throw shortFailure();
  return address;
}
