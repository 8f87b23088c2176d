import { host } from "#host";
import { initSync } from "../generated/dicewright.js";
import { Wasm } from "./runtime/loader.js";

/** The wasm behind `dicewright`. */
export const wasm: Wasm = new Wasm("dicewright", { initSync }, host);
