/** Where the wasm comes from: an address, a response, its bytes, or a compiled module. */
export type WasmSource = string | URL | Response | ArrayBuffer | ArrayBufferView | CompiledModule;

/** A `WebAssembly.Module`. Node's own types lack that name, and the DOM's give it no members. */
type CompiledModule = object;

/** Loads the wasm once, however often it is called. After a failure it can be called again. */
export type Init = (source?: WasmSource | Promise<WasmSource>) => Promise<void>;
