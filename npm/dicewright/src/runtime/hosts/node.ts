import { readFileSync } from "node:fs";
import type { Host } from "../loader.js";

/** Node, where importing is enough. */
export const host: Host = { bytes: () => readFileSync(new URL(WASM_FILE, import.meta.url)) };
