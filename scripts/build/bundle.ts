import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { run } from "../shell.js";
import { bundleElements, bundleView } from "./elements.js";
import { dist, entries, generated } from "./entries.js";
import { common, source } from "./esbuild.js";
import { bundleRoll20Adapter } from "./worker.js";

/** Writes the whole of `dist`: scripts, wasm and types. */
export async function bundle(): Promise<void> {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(dist, "cjs"), { recursive: true });
  await Promise.all([
    ...entries.map(({ name }) => bundleEntry(name)),
    bundleView(),
    bundleElements(),
    bundleCommandLine(),
  ]);
  await bundleRoll20Adapter();
  declareTypes();
}

/** Each entry point is one self-contained script for each kind of host. */
async function bundleEntry(name: string): Promise<void> {
  const wasm = readFileSync(join(generated, `${name}.wasm`));
  writeFileSync(join(dist, `${name}.wasm`), wasm);
  writeFileSync(join(dist, `${name}.base64.js`), `export const base64 = "${wasm.toString("base64")}";\n`);

  const forHost = (host: string, file: string, { define, ...options }: BuildOptions = {}) => {
    const stem = `${options.format === "cjs" ? ".." : "."}/${name}`;
    return build({
      ...common,
      entryPoints: [join(source, `entries/${name}.ts`)],
      outfile: join(dist, file),
      define: { WASM_FILE: JSON.stringify(`${stem}.wasm`), ...define },
      plugins: [hostModules(name, host, stem)],
      ...options,
    });
  };
  await Promise.all([
    forHost("web", `${name}.js`),
    forHost("inline", `${name}.inline.js`),
    forHost("node", `${name}.node.js`, { platform: "node" }),
    forHost("inline", `cjs/${name}.inline.js`, { format: "cjs" }),
    forHost("node", `cjs/${name}.node.js`, {
      platform: "node",
      format: "cjs",
      banner: { js: `"use strict";\nconst scriptUrl = require("node:url").pathToFileURL(__filename);` },
      define: { "import.meta.url": "scriptUrl" },
    }),
  ]);
}

/** Resolves the modules that `runtime/hosts/build.d.ts` declares. `stem` leads from the script to the entry's files. */
function hostModules(name: string, host: string, stem: string): Plugin {
  return {
    name: "host",
    setup({ onResolve }) {
      onResolve({ filter: /^#host$/ }, () => ({ path: join(source, `runtime/hosts/${host}.ts`) }));
      onResolve({ filter: /^#base64$/ }, () =>
        host === "inline" ? { path: join(dist, `${name}.base64.js`) } : { path: `${stem}.base64.js`, external: true },
      );
    },
  };
}

/** The command line imports the package by name, as any user would. */
function bundleCommandLine(): Promise<unknown> {
  const files = { entryPoints: [join(source, "cli/main.ts")], outfile: join(dist, "cli.js") };
  return build({ ...common, ...files, platform: "node", packages: "external" });
}

function declareTypes(): void {
  run("tsc", ["--project", "npm/dicewright/tsconfig.json"]);
  for (const { name } of entries) {
    const declarations = forUsers(readFileSync(join(generated, `${name}.d.ts`), "utf8"));
    mkdirSync(join(dist, "generated"), { recursive: true });
    writeFileSync(join(dist, `generated/${name}.d.ts`), declarations);
  }
  // The same declarations describe CommonJS under a package.json that says so.
  for (const folder of ["types", "generated"])
    cpSync(join(dist, folder), join(dist, "cjs", folder), { recursive: true });
  writeFileSync(join(dist, "cjs/package.json"), '{ "type": "commonjs" }\n');
}

/**
 * wasm-bindgen's declarations, fit for a strict project: without the glue's private loader, without `Symbol.dispose`,
 * which needs a `lib` setting, and with `unknown` for the `any` that stands for a `JsValue`.
 */
function forUsers(declarations: string): string {
  const [types = ""] = declarations.split("export type InitInput");
  return types
    .replace(/^ *\[Symbol\.dispose\].*\n/gm, "")
    .replace(/\/\*.*?\*\/|"[^"]*"|\bany\b/gs, (found) => (found === "any" ? "unknown" : found));
}
