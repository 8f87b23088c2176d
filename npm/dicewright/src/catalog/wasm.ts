import { host } from "#host";
import { initSync } from "../../generated/catalog.js";
import { Wasm } from "../runtime/loader.js";

/** The wasm behind `dicewright/catalog`. It is never restarted, as it holds the only copy of what was loaded. */
export const wasm: Wasm = new Wasm("dicewright/catalog", { initSync }, host);
