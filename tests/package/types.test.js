import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { expect, test } from "vitest";
import { root } from "../../scripts/shell.js";
import { DIST, projectWithTarball, TARBALL, tool } from "./project.js";

const project = projectWithTarball();

test("publint has nothing to say", async () => {
  const tarball = new Uint8Array(readFileSync(project.path(TARBALL))).buffer;
  expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);
});

test("attw finds no problem with any entry, under any resolution", async () => {
  const assets = ["--exclude-entrypoints", "elements.worker.js", "render.css", "custom-elements.json"];
  const { stdout } = await project.run(tool("attw"), [TARBALL, "--no-definitely-typed", ...assets]);
  expect(stdout).toContain("No problems found");
});

const onNode = { module: "nodenext", lib: ["es2022"], types: ["node"], typeRoots: [join(root, "node_modules/@types")] };

test.for([
  ["a bundler", "main.ts", { module: "esnext", moduleResolution: "bundler", lib: ["es2020", "dom"], types: [] }],
  ["a worker", "main.ts", { module: "esnext", moduleResolution: "bundler", lib: ["es2022", "webworker"], types: [] }],
  ["Node's import", "main.mts", onNode],
  ["Node's require", "main.cts", { ...onNode, module: "node16" }],
])("a strict project for %s compiles, with the declarations checked", async ([, file, options]) => {
  cpSync(join(root, "tests/package/fixtures/typed/main.ts"), project.path(file));
  const compilerOptions = { strict: true, skipLibCheck: false, noEmit: true, target: "es2022", ...options };
  project.write({ "tsconfig.json": JSON.stringify({ compilerOptions, files: [file] }) });
  expect(await project.run(tool("tsc"), [])).toEqual({ stdout: "", stderr: "" });
});

test("what is unknown may be given as `undefined`, under exactOptionalPropertyTypes", async () => {
  const compilerOptions = { strict: true, exactOptionalPropertyTypes: true, noEmit: true, module: "preserve" };
  project.write({
    "unknown.ts": `
      import type { TriggerState } from "dicewright";
      import type { Character } from "dicewright/catalog";
      export const state: TriggerState = { natural: undefined, hit: undefined };
      export const character: Character = { race: undefined, abilities: [{ key: "Dodge", category: undefined }] };`,
    "tsconfig.json": JSON.stringify({ compilerOptions: { ...compilerOptions, types: [] }, files: ["unknown.ts"] }),
  });
  expect(await project.run(tool("tsc"), [])).toEqual({ stdout: "", stderr: "" });
});

test("the elements' declarations compile in a project without React or Vue", async () => {
  const compilerOptions = { strict: true, skipLibCheck: false, noEmit: true, module: "preserve", types: [] };
  project.write({
    "elements.ts": `import "dicewright/elements"; document.createElement("dw-roll").compact = true;`,
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["elements.ts"] }),
  });
  expect(await project.run(tool("tsc"), [])).toEqual({ stdout: "", stderr: "" });
});

test("no declaration says `any`", () => {
  const files = readdirSync(project.path(DIST), { recursive: true }).filter((file) => file.endsWith(".d.ts"));
  const code = (file) => readFileSync(project.path(DIST, file), "utf8").replace(/\/\*.*?\*\/|"[^"]*"/gs, "");
  expect(files).toContain(join("generated", "dicewright.d.ts"));
  expect(files.filter((file) => /\bany\b/.test(code(file)))).toEqual([]);
});
