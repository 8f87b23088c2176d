import { wasm } from "../wasm.js";

export * from "../check/index.js";
export * from "../dice/index.js";
export * from "../odds/index.js";
export * from "../runtime/index.js";
export * from "../trigger/index.js";

/** Loads the wasm. Browsers and workers await it once; on Node it is harmless. */
const init = wasm.init;
export default init;
