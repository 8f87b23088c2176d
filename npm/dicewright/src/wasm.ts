import { host } from "#host";
import { initSync, __wbg_reset_state as reset } from "../generated/dicewright.js";
import { Wasm } from "./runtime/loader.js";

/** The wasm behind `dicewright`. */
export const wasm: Wasm = new Wasm("dicewright", { initSync, reset }, host);
