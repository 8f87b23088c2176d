import { base64 } from "#base64";
import type { Host } from "../loader.js";
import { fromBase64 } from "./base64.js";

const bytes = () => fromBase64(base64);

/** Hosts that can't fetch: the wasm is in the script. */
export const host: Host = { bytes, places: [{ description: "the wasm in the script", open: bytes }] };
