import { join } from "node:path";
import { root } from "../shell.js";

/** An entry point of the package. Its name is also that of its wasm file and its cargo feature. */
export interface Entry {
  readonly name: string;
  /** The core's modules that it holds. */
  readonly modules: readonly string[];
}

export const entries: readonly Entry[] = [
  { name: "dicewright", modules: ["dice", "odds", "trigger", "check", "formula"] },
  { name: "catalog", modules: ["catalog"] },
  { name: "sheet", modules: ["sheet", "formula"] },
];

/** wasm-bindgen's output. */
export const generated = join(root, "npm/dicewright/generated");

/** What is published. */
export const dist = join(root, "npm/dicewright/dist");
