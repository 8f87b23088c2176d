// Builds the Foundry VTT module, from the built package, into npm/foundry/dist: its folder and its zip.
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import { build, type Plugin } from "esbuild";
import { zipSync } from "fflate";
import { root } from "./shell.js";

const require = createRequire(import.meta.url);
const source = join(root, "npm/foundry");
// Foundry installs and updates a module by these two addresses. RELEASE_URL is the folder that the files will be in.
const home = process.env.RELEASE_URL?.replace(/\/?$/, "/");
const manifest = {
  ...require(join(source, "manifest.json")),
  version: require("dicewright/package.json").version,
  ...(home && { manifest: `${home}module.json`, download: `${home}dicewright.zip` }),
};
const dist = join(source, "dist");
const folder = join(dist, manifest.id);

/** The module hands `init` its wasm file, so the package's spare copy in JavaScript is never read. */
const withoutSpareWasm: Plugin = {
  name: "without-spare-wasm",
  setup({ onLoad }) {
    onLoad({ filter: /\.base64\.js$/ }, () => ({ contents: 'export const base64 = "";' }));
  },
};

rmSync(dist, { recursive: true, force: true });
await build({
  entryPoints: [join(source, "src/main.ts"), join(source, "styles/dicewright.css")],
  entryNames: "[name]",
  outdir: folder,
  outExtension: { ".js": ".mjs" },
  absWorkingDir: root,
  bundle: true,
  format: "esm",
  target: "es2022",
  logLevel: "warning",
  plugins: [withoutSpareWasm],
});
for (const file of ["dicewright.wasm", "elements.worker.js"])
  cpSync(require.resolve(`dicewright/${file}`), join(folder, file));
cpSync(join(source, "lang"), join(folder, "lang"), { recursive: true });
cpSync(join(root, "LICENSE"), join(folder, "LICENSE"));
writeFileSync(join(folder, "module.json"), `${JSON.stringify(manifest, null, 2)}\n`);

const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join(folder, path)).isFile())
  .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]);
writeFileSync(`${folder}.zip`, zipSync(Object.fromEntries(files), { level: 9 }));
console.error(`Built ${folder} and ${folder}.zip`);
