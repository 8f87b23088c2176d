import { host } from "#host";
import { initSync, __wbg_reset_state as reset } from "../../generated/sheet.js";
import { Wasm } from "../runtime/loader.js";

/** The wasm behind `dicewright/sheet`. */
export const wasm: Wasm = new Wasm("dicewright/sheet", { initSync, reset }, host);
