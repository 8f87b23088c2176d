import { wasm } from "../catalog/wasm.js";

export * from "../catalog/index.js";
export * from "../runtime/index.js";

/** Loads the wasm. Browsers and workers await it once; on Node it is harmless. */
const init = wasm.init;
export default init;
