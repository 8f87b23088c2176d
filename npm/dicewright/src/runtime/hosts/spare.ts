import type { Place } from "../loader.js";
import { fromBase64 } from "./base64.js";

/** For bundlers that leave the wasm file behind, such as esbuild. It is read only if the file was not there. */
export const spareCopy: Place = {
  description: "the copy in JavaScript",
  open: async () => fromBase64((await import("#base64")).base64),
};
