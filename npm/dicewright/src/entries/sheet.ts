import { wasm } from "../sheet/wasm.js";

export * from "../runtime/index.js";
export * from "../sheet/index.js";

/** Loads the wasm. Browsers and workers await it once; on Node it is harmless. */
const init = wasm.init;
export default init;
