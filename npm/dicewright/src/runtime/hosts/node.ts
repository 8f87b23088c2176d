import { readFileSync } from "node:fs";
import type { Host } from "../loader.js";
import { spareCopy } from "./spare.js";

const bytes = () => readFileSync(new URL(WASM_FILE, import.meta.url));

/** Node, where importing is enough. */
export const host: Host = {
  bytes,
  places: [{ description: `${WASM_FILE} beside the script`, open: bytes }, spareCopy],
  readFile(address) {
    const text = String(address);
    if (/^(https?|data|blob):/i.test(text)) return undefined;
    return readFileSync(/^file:/i.test(text) ? new URL(text) : text);
  },
};
