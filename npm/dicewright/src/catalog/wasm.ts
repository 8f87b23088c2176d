import { host } from "#host";
import { initSync, __wbg_reset_state as reset } from "../../generated/catalog.js";
import { Wasm } from "../runtime/loader.js";

/** The wasm behind `dicewright/catalog`. */
export const wasm: Wasm = new Wasm("dicewright/catalog", { initSync, reset }, host);
