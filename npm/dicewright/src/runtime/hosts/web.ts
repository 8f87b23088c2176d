import type { Host } from "../loader.js";
import { spareCopy } from "./spare.js";

/** Browsers, workers and bundlers. */
export const host: Host = {
  places: [
    // Vite and webpack recognise this very form, and copy the file.
    { description: `${WASM_FILE} beside the script`, open: () => new URL(WASM_FILE, import.meta.url) },
    spareCopy,
  ],
};
