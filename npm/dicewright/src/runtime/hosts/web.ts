import type { Host } from "../loader.js";
import { fromBase64 } from "./base64.js";

/** Browsers, workers and bundlers. */
export const host: Host = {
  places: [
    // Vite and webpack recognise this very form, and copy the file.
    { description: `${WASM_FILE} beside the script`, open: () => new URL(WASM_FILE, import.meta.url) },
    // For bundlers that don't, such as esbuild. It is downloaded only if the file was not there.
    { description: "the copy in JavaScript", open: async () => fromBase64((await import("#base64")).base64) },
  ],
};
