import { Catalog } from "dicewright/catalog";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { dist } from "../../scripts/build/entries.js";
import { launch, serve } from "../support/browser.js";
import { keys, places } from "./support.js";

const files = {
  "my set/main.pcc": "PCC:@/core/core.pcc\nLANGUAGE:tongues #1.lst\nKIT:kits.lst\nSKILL:gone.lst",
  "my set/tongues #1.lst": "Élfe\tTYPE:Spoken",
  "core/core.pcc": "LANGUAGE:common.lst",
  "core/common.lst": "Common\tTYPE:Spoken",
};
const entry = "my set/main.pcc";
const needed = [...Object.keys(files), "my set/gone.lst"].sort();

let site;
beforeAll(async () => {
  const pages = Object.fromEntries(Object.entries(files).map(([path, text]) => [`/data/${path}`, text]));
  site = await serve({
    pages: { ...pages, "/": "<!doctype html><title>Catalog</title>" },
    folders: { "/package/": dist },
  });
});
afterAll(() => site.close());

test("fetch asks once for each file that is needed, and tells how far it is", async () => {
  const progress = [];
  const catalog = await Catalog.fetch({
    baseUrl: `${site.url}/data`,
    entry,
    onProgress: (step) => progress.push(step),
  });
  expect(keys(catalog.choose("LANG|ALL"))).toEqual(["Common", "Élfe"]);
  expect(places(catalog)).toEqual(["MISSING_FILE my set/main.pcc:4"]);
  expect(site.requests.splice(0).sort()).toEqual(needed.map((path) => `/data/${path}`));
  expect(progress.map(({ path }) => path).sort()).toEqual(needed);
  expect(progress.map(({ loaded, total }) => `${loaded}/${total}`)).toEqual(["1/1", "2/4", "3/4", "4/4", "5/5"]);
});

test("loadAsync takes blobs, and a failed read is a diagnostic", async () => {
  const read = async (path) => (files[path] ? new Blob([files[path]]) : Promise.reject(new Error("offline")));
  const catalog = await Catalog.loadAsync({ entry, files: read });
  expect(catalog.list("language")).toHaveLength(2);
  expect(catalog.diagnostics).toMatchObject([{ code: "UNREADABLE_FILE", message: expect.stringContaining("offline") }]);
});

test("a load can be stopped, and a wrong source is refused", async () => {
  const controller = new AbortController();
  const source = {
    entry,
    files: (path) => files[path],
    signal: controller.signal,
    onProgress: () => controller.abort(),
  };
  await expect(Catalog.loadAsync(source)).rejects.toMatchObject({ name: "AbortError" });
  await expect(Catalog.loadAsync({ entry, files })).rejects.toMatchObject({ code: "INVALID_OPTION" });
  await expect(Catalog.loadAsync({ ...source, onProgress: 1 })).rejects.toMatchObject({ code: "INVALID_OPTION" });
  await expect(Catalog.fetch({ entry })).rejects.toMatchObject({ code: "INVALID_OPTION" });
});

test("in a browser, the catalog is downloaded only when it is imported, and works", async () => {
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site.url);
  // Given as text, because the test runner rewrites `import()` in its own code.
  const run = (body) => page.evaluate(`(async () => { ${body} })()`);
  const ofCatalog = () => site.requests.filter((path) => path.includes("catalog"));

  expect(
    await run(
      `const dice = await import("/package/dicewright.js"); await dice.default(); return dice.evaluate("2+3").total`,
    ),
  ).toBe(5);
  expect(ofCatalog()).toEqual([]);

  const choice = await run(`
    const { default: init, Catalog } = await import("/package/catalog.js");
    await init();
    const catalog = await Catalog.fetch({ baseUrl: "data/", entry: ${JSON.stringify(entry)} });
    return catalog.choose("CHOOSE:LANG|!PC[TYPE=Spoken]", { languages: ["Common"] });`);
  expect(choice).toEqual({ options: [{ key: "Élfe", name: "Élfe", kind: "language" }], diagnostics: [] });
  expect(ofCatalog()).toEqual(["/package/catalog.js", "/package/catalog.wasm"]);
});
