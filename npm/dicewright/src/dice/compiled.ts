import { wasm } from "../wasm.js";

/** The `WebAssembly.Module` that `init` loaded. Post it to a worker, whose own `init` takes it. */
export function compiledWasm(): object {
  return wasm.module;
}
