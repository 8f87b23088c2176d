import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import {
  answers,
  application,
  importing,
  moduleOf,
  printing,
  readme,
  START_WORKER,
  scriptOf,
  workerAnswer,
  workerOf,
} from "./examples.js";
import { projectWithTarball } from "./project.js";
import { downloads, host, pageWith, useBrowser } from "./visit.js";

const project = projectWithTarball();
const { linesAt } = useBrowser();

const withWorker = [...answers, workerAnswer].sort();
const withoutWorker = answers.toSorted();

beforeAll(() =>
  project.write({
    ...application("src", moduleOf),
    ...application("classic", scriptOf),
    ...application("inline", (example) => moduleOf(example, `${example.entry}/inline`)),
    "src/worker.js": workerOf(readme),
    "src/main.js": `import "./index.js";${START_WORKER}`,
    "index.html": pageWith("/src/main.js"),
  }),
);

/** Serves a bundler's output, with a page that runs its `main.js`. */
const hostBundle = (folder, type) => host({ folders: { "/": folder }, pages: { "/": pageWith("main.js", type) } });

describe("Vite", () => {
  const config = () => ({ root: project.folder, logLevel: "error" });

  test("dev server", async () => {
    const server = await vite.createServer({ ...config(), server: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());
    await server.listen();
    const requests = [];
    expect(await linesAt(server.resolvedUrls.local[0], 4, requests)).toEqual(withWorker);
    expect([...new Set(downloads({ requests }))]).toEqual(["catalog", "dicewright", "sheet"]);
  });

  test("build, under a sub-path", async () => {
    await vite.build({ ...config(), base: "/game/" });
    const server = await host({ folders: { "/game/": project.path("dist") } });
    expect(await linesAt(`${server.url}/game/`, 4)).toEqual(withWorker);
    expect([...new Set(downloads(server))]).toEqual(["catalog", "dicewright", "sheet"]);
  });
});

describe("webpack", () => {
  async function compile(entry, folder) {
    const output = { path: project.path(folder) };
    const stats = await promisify(webpack)({ mode: "production", context: project.folder, entry, output });
    const { errors, warnings, assets } = stats.toJson({ all: false, errors: true, warnings: true, assets: true });
    // webpack remarks on every file over 244 KiB.
    expect([...errors, ...warnings.filter(({ message }) => !/size limit|performance/.test(message))]).toEqual([]);
    return { server: await hostBundle(output.path, "text/javascript"), files: assets.map(({ name }) => name) };
  }

  test("with a worker", async () => {
    const { server } = await compile("./src/main.js", "webpack");
    expect(await linesAt(server.url, 4)).toEqual(withWorker);
    expect(new Set(server.requests.filter((path) => path.endsWith(".wasm"))).size).toBe(3);
  });

  test("importing dicewright alone brings one wasm file", async () => {
    const { server, files } = await compile("./src/dicewright.js", "webpack-dice");
    expect(await linesAt(server.url, 1)).toEqual([readme.answer]);
    expect(files.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  });
});

test.for([
  ["as a module", "src", { format: "esm" }],
  ["with splitting", "src", { format: "esm", splitting: true }],
  ["as a classic script", "classic", {}],
  ["with the inline entries", "inline", { format: "esm", minify: true }],
])("esbuild, %s", async ([name, folder, options]) => {
  const outdir = project.path("esbuild", name);
  const entryPoints = { main: project.path(folder, "index.js") };
  const { warnings } = await esbuild.build({ entryPoints, outdir, bundle: true, ...options });
  expect(warnings).toEqual([]);
  const server = await hostBundle(outdir, options.format ? "module" : "text/javascript");
  expect(await linesAt(server.url, 3)).toEqual(withoutWorker);
});

test("esbuild, told to copy the wasm file", async () => {
  const contents = `${importing(readme)}
    import wasm from "dicewright/dicewright.wasm";
    await init(new URL(wasm, import.meta.url));${printing(readme)}`;
  const files = { stdin: { contents, resolveDir: project.folder }, outfile: project.path("copied/main.js") };
  await esbuild.build({ ...files, bundle: true, format: "esm", loader: { ".wasm": "file" } });
  const server = await hostBundle(project.path("copied"));
  expect(await linesAt(server.url, 1)).toEqual([readme.answer]);
  expect(downloads(server)).toEqual(["dicewright"]);
});
