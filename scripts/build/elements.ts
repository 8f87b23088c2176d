// Bundles the entry points that have no wasm of their own: the view model and the elements.
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { writeElementsManifest } from "./elements-manifest.js";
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

/** Lit is bundled in, so that a page needs no import map. Its build for Node defines elements without a DOM. */
export async function bundleElements(): Promise<void> {
  const forHost = (file: string, dicewright: string, options?: BuildOptions) =>
    build({
      ...common,
      entryPoints: [join(source, "entries/elements.ts")],
      outfile: join(dist, file),
      loader: { ".css": "text" },
      plugins: [siblings({ "dicewright.js": dicewright, "view.js": "./view.js" })],
      ...options,
    });
  await Promise.all([
    forHost("elements.js", "./dicewright.js"),
    forHost("elements.node.js", "./dicewright.node.js", { platform: "node" }),
    forHost("cjs/elements.node.js", "./dicewright.node.js", {
      platform: "node",
      format: "cjs",
      // A server starts no worker.
      define: { "import.meta.url": "undefined" },
    }),
    build({
      ...common,
      entryPoints: [join(source, "elements/odds/worker.ts")],
      outfile: join(dist, "elements.worker.js"),
      alias: { "#host": join(source, "elements/odds/worker-host.ts") },
      define: { WASM_FILE: '"dicewright.wasm"' },
    }),
  ]);
  cpSync(join(source, "elements/render.css"), join(dist, "render.css"));
  writeElementsManifest();
}

/** Leaves other entry points as imports of their scripts, so that a page that uses both has one copy of each. */
function siblings(scripts: Record<string, string>): Plugin {
  return {
    name: "siblings",
    setup({ onResolve }) {
      onResolve({ filter: /\/entries\/\w+\.js$/ }, ({ path }) => ({ path: scripts[basename(path)], external: true }));
    },
  };
}
