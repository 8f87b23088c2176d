import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../shell.js";
import { dist } from "./entries.js";

/** The part of a Roll20 sheet worker that is the same for every ruleset. It needs `sheet.inline.js` built. */
export async function bundleRoll20Adapter(): Promise<void> {
  await build({
    entryPoints: [join(root, "npm/dicewright/src/sheet/roll20/adapter.ts")],
    outfile: join(dist, "roll20-adapter.js"),
    bundle: true,
    minify: true,
    format: "iife",
    globalName: "dicewright",
    target: "es2022",
    logLevel: "warning",
  });
}
