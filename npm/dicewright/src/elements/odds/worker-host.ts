import type { Host } from "../../runtime/loader.js";

/** The odds worker is always given its wasm, so its script names no file for a bundler to copy. */
export const host: Host = { places: [] };
