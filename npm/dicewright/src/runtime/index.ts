// What every entry point exports.
export { type Diagnostic, DicewrightError, type Severity, type Span } from "./error.js";
export type { WasmSource } from "./source.js";
