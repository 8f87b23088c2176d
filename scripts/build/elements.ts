// Bundles the entry points that have no wasm of their own.
import { join } from "node:path";
import { build } from "esbuild";
import { dist } from "./entries.js";
import { common, source } from "./esbuild.js";

/** The view model is the same script on every host. */
export function bundleView(): Promise<unknown> {
  const entryPoints = [join(source, "entries/view.ts")];
  return Promise.all([
    build({ ...common, entryPoints, outfile: join(dist, "view.js") }),
    build({ ...common, entryPoints, outfile: join(dist, "cjs/view.js"), format: "cjs" }),
  ]);
}
