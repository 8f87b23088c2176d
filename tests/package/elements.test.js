// The README's panel and its like in React and Vue, from the tarball and under a strict policy.
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { root } from "../../scripts/shell.js";
import { DIST, manifest, projectWithTarball, tool } from "./project.js";
import { downloads, host, useBrowser } from "./visit.js";

const project = projectWithTarball();
const { newPage } = useBrowser();

const headers = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };
const [, panel] = /^```html\n(.*?)^```/ms.exec(readFileSync(join(root, "README.md"), "utf8"));
const app = (script) => `<div id="app"></div><script type="module" src="${script}"></script>`;

beforeAll(() => {
  cpSync(join(root, "tests/package/fixtures/elements"), project.folder, { recursive: true });
  for (const name of ["react", "react-dom", "vue", "@types/react"]) {
    project.write({ "node_modules/@types/.keep": "" });
    symlinkSync(join(root, "node_modules", name), project.path("node_modules", name), "junction");
  }
});

/** Types a notation that always rolls 21, and sees it drawn, charted and lighting the first row. */
async function play(url, { workers }) {
  const page = await newPage();
  page.setDefaultTimeout(60_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(url);
  await page.getByRole("combobox").fill("1d1 + 20");
  await page.getByRole("button", { name: "Roll" }).click();
  await page.locator("dw-roll .total", { hasText: "21" }).waitFor();
  await page.locator("dw-odds .flag", { hasText: "Rolled 21" }).waitFor();
  await page.locator("dw-triggers > [data-outcome]").first().waitFor();
  const rows = await page
    .locator("dw-triggers > p")
    .evaluateAll((all) => all.map((row) => [row.textContent, row.dataset.outcome]));
  expect(rows).toEqual([
    ["Hit: 2d6 damage.", "full"],
    ["Miss: Half damage.", "none"],
  ]);
  expect([page.workers().length, errors]).toEqual([workers, []]);
}

test("plain HTML, in under 15 lines", async () => {
  expect(panel.split("\n").length).toBeLessThan(15);
  const server = await host({ folders: { "/": project.folder }, pages: { "/": panel }, headers });
  await play(server.url, { workers: 1 });
  expect(downloads(server)).toEqual(["dicewright"]);
});

test.for([
  ["React", "react-main.js"],
  ["Vue", "vue-main.js"],
])("%s, built by Vite under a sub-path", async ([, script]) => {
  project.write({ "index.html": app(`/${script}`) });
  await vite.build({ root: project.folder, logLevel: "error", base: "/game/" });
  const server = await host({ folders: { "/game/": project.path("dist") }, headers });
  await play(`${server.url}/game/`, { workers: 1 });
  expect(downloads(server)).toEqual(["dicewright"]);
});

test("Vite's dev server", async () => {
  project.write({ "index.html": app("/vue-main.js") });
  const server = await vite.createServer({
    root: project.folder,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  await play(server.resolvedUrls.local[0], { workers: 1 });
});

test("webpack", async () => {
  const output = { path: project.path("webpack") };
  const config = {
    mode: "production",
    optimization: { minimize: false },
    context: project.folder,
    entry: "./vue-main.js",
    output,
  };
  expect((await promisify(webpack)(config)).toJson().errors).toEqual([]);
  const page = `<div id="app"></div><script src="main.js"></script>`;
  await play((await host({ folders: { "/": output.path }, pages: { "/": page }, headers })).url, { workers: 1 });
});

test("esbuild, which leaves the worker behind", async () => {
  const outdir = project.path("esbuild");
  await esbuild.build({
    entryPoints: [project.path("react-main.js")],
    outdir,
    bundle: true,
    format: "esm",
    jsx: "automatic",
  });
  await play((await host({ folders: { "/": outdir }, pages: { "/": app("react-main.js") }, headers })).url, {
    workers: 0,
  });
});

test("importing dicewright alone brings none of the elements, and the elements bring no sheet", async () => {
  const inputsOf = async (entry) => {
    const stdin = { contents: `export * from "${entry}"`, resolveDir: project.folder };
    const { metafile } = await esbuild.build({ stdin, bundle: true, write: false, metafile: true, format: "esm" });
    return Object.keys(metafile.inputs)
      .flatMap((path) => /dist\/(.*)/.exec(path)?.[1] ?? [])
      .sort();
  };
  expect(await inputsOf("dicewright")).toEqual(["dicewright.base64.js", "dicewright.js"]);
  expect(readFileSync(project.path(DIST, "dicewright.js"), "utf8")).not.toContain("customElements");
  expect(await inputsOf("dicewright/elements")).toEqual([
    "dicewright.base64.js",
    "dicewright.js",
    "elements.js",
    "view.js",
  ]);
});

test.for([
  ["module", `import { DwRoll } from "dicewright/elements"; import { viewRoll } from "dicewright/view";`],
  ["commonjs", `const { DwRoll } = require("dicewright/elements"), { viewRoll } = require("dicewright/view");`],
])("a server can import them as %s", async ([type, imports]) => {
  const program = `${imports} console.log(typeof DwRoll, typeof viewRoll);`;
  const { stdout } = await project.run(process.execPath, [`--input-type=${type}`, "--eval", program]);
  expect(stdout.trim()).toBe("function function");
});

test("the tags and events are typed, in the DOM and in JSX", async () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "es2022",
    module: "preserve",
    jsx: "react-jsx",
    types: [],
  };
  project.write({ "tsconfig.json": JSON.stringify({ compilerOptions, files: ["panel.tsx", "typed.tsx"] }) });
  expect(await project.run(tool("tsc"), [])).toEqual({ stdout: "", stderr: "" });
});

test("the manifest describes each tag", () => {
  const { modules } = JSON.parse(
    readFileSync(project.path("node_modules/dicewright", manifest.customElements), "utf8"),
  );
  const tags = Object.fromEntries(modules[0].declarations.map((element) => [element.tagName, element]));
  const names = (list) => list.map(({ name }) => name);
  expect(Object.keys(tags)).toEqual(["dw-die", "dw-notation", "dw-odds", "dw-roll", "dw-sheet", "dw-triggers"]);
  expect(names(tags["dw-triggers"].attributes)).toEqual(["state", "for", "defense", "crit-range", "compact"]);
  expect(names(tags["dw-roll"].members)).toEqual(expect.arrayContaining(["result", "roll"]));
  expect(names(tags["dw-roll"].events)).toEqual(["dw-roll", "dw-reroll", "dw-push", "dw-point", "dw-error"]);
});
