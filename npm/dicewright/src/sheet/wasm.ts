import { host } from "#host";
import { initSync } from "../../generated/sheet.js";
import { Wasm } from "../runtime/loader.js";

/** The wasm behind `dicewright/sheet`. */
export const wasm: Wasm = new Wasm("dicewright/sheet", { initSync }, host);
