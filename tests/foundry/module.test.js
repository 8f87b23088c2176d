import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as dicewright from "dicewright";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { useFoundry } from "./setup.js";
import { moduleFolder, PREFIX } from "./table.js";

const open = useFoundry();
const readJson = (path) => JSON.parse(readFileSync(join(moduleFolder, path), "utf8"));

async function savedCard() {
  const { call } = await open();
  await call("attack", { rolls: [16], escalationDie: 3, rows: ["Frenzy{16+ ed3+}"] });
  return call("saved");
}

test("the zip holds the folder, and the folder all that its manifest names", () => {
  const zipped = unzipSync(readFileSync(`${moduleFolder}.zip`));
  const { esmodules, styles, languages, license } = readJson("module.json");
  const named = [
    "module.json",
    "dicewright.wasm",
    "elements.worker.js",
    license,
    ...esmodules,
    ...styles,
    ...languages.map(({ path }) => path),
  ];
  expect(Object.keys(zipped).sort()).toEqual(named.sort());
  expect(readdirSync(moduleFolder, { recursive: true })).toHaveLength(named.length + ["lang"].length);
  for (const path of named) expect(readFileSync(join(moduleFolder, path)).equals(zipped[path]), path).toBe(true);
});

test("each of the six languages has every phrase, with the same placeholders", () => {
  const shape = (path) => Object.entries(readJson(path)).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  const { languages } = readJson("module.json");
  expect(languages.map(({ lang }) => lang)).toEqual(["en", "es", "pt-BR", "fr", "de", "it"]);
  for (const { path } of languages) expect(shape(path), path).toEqual(shape("lang/en.json"));
});

describe.each([13, 14])("Foundry %i", (generation) => {
  test("the package is the module's API, and all is fetched under the route prefix", async () => {
    const { page, requests } = await open({ generation });
    const { names, total } = await page.evaluate(() => {
      const { api } = game.modules.get("dicewright");
      return { names: Object.keys(api), total: api.evaluate("4d6kh3", { faces: [3, 6, 2, 5] }).total };
    });
    expect(names).toEqual(expect.arrayContaining(Object.keys(dicewright)));
    expect(total).toBe(14);
    expect(requests).toContain(`${PREFIX}modules/dicewright/dicewright.wasm`);
    expect(requests.filter((path) => !path.startsWith(PREFIX))).toEqual([]);
  });

  test("what is drawn, posted or typed before the wasm is ready is handled once it is", async () => {
    const { call, release } = await open({ generation, wasm: "held", messages: await savedCard() });
    expect(await call("rows")).toMatchObject({ "Frenzy{16+ ed3+}": { outcome: undefined } });
    await call("attack", { escalationDie: 2, rows: ["Second{ed2}"] });
    await call("attack", { escalationDie: 4, rows: ["Third{ed2}"] });
    await call("type", "/dw 1d1 + 2");
    expect(await call("saved")).toHaveLength(3);
    await release();
    expect((await call("saved"))[3].rolls[0].total).toBe(3);
    const drawn = await Promise.all([0, 1, 2].map((index) => call("rowsAt", index)));
    expect(drawn).toMatchObject([
      { Frenzy: { outcome: "full" } },
      { Second: { outcome: "full" } },
      { Third: { outcome: "none" } },
    ]);
  });

  test.each(["missing", "corrupt"])(
    "with a %s wasm file, chat works as before and the GM is told once",
    async (wasm) => {
      const { call, faults } = await open({ generation, wasm, messages: await savedCard() });
      const rows = await call("attack", { rolls: [16], rows: ["Natural 16+{16+}"] });
      await call("type", "Hello");
      expect(rows).toMatchObject({ "Natural 16+{16+}": { outcome: undefined, system: "active" } });
      expect(await call("notices")).toEqual([{ level: "error", text: expect.stringContaining("could not load") }]);
      await call("type", "/dw 1d20");
      expect((await call("notices")).at(-1).text).toContain("not running");
      expect(await call("saved")).toHaveLength(3);
      expect(faults.splice(0)).toEqual([expect.stringContaining("could not load its wasm")]);
    },
  );
});

test("a player is not told that the wasm failed", async () => {
  const { call, faults } = await open({ wasm: "missing", isGM: false });
  expect(await call("notices")).toEqual([]);
  expect(faults.splice(0)).toHaveLength(1);
});

test("every setting's name, hint and choices are translated", async () => {
  const { page } = await open();
  const keys = await page.evaluate(() =>
    Object.values(game.settings.definitions)
      .filter(({ config }) => config)
      .flatMap(({ name, hint, choices = {} }) => [name, hint, ...Object.values(choices)]),
  );
  expect(keys).toHaveLength(10);
  expect(Object.keys(readJson("lang/en.json"))).toEqual(expect.arrayContaining(keys));
});
