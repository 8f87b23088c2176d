import { join } from "node:path";
import { root } from "../shell.js";

export const source = join(root, "npm/dicewright/src");

/** The options that every script of the package is bundled with. */
export const common = {
  bundle: true,
  // Without this, constants stay variables that the decoder would load again for every die.
  minifySyntax: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
  absWorkingDir: root,
} as const;
