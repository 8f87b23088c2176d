import { Catalog, parseChoose } from "dicewright/catalog";
import { afterEach, describe, expect, test } from "vitest";
import { campaign, keys, load, places, thrown } from "./support.js";
import { world } from "./world.js";

const catalog = load(world);
const times = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");

afterEach(() => expect(keys(catalog.choose("LANG|TYPE=Written"))).toEqual(["Elven", "Runes"]));

describe("past a limit", () => {
  const nested = (depth) => `SKILL|a${"(".repeat(depth)}${")".repeat(depth)}`;

  test("a token is refused", () => {
    expect(parseChoose(nested(16)).expression).toHaveLength(1);
    expect(parseChoose(`SKILL|${times(4000, (n) => `k${n}`).replaceAll("\n", "|")}`).expression).toHaveLength(4000);
    for (const token of [
      nested(17),
      "(".repeat(5e6),
      `SKILL|${"a[".repeat(10_000)}`,
      `SKILL|${"a(]".repeat(10_000)}`,
    ]) {
      expect(thrown(() => parseChoose(token)).code).toBe("CATALOG_LIMIT");
    }
  });

  test.each([
    ["spell levels", () => catalog.choose("SPELLLEVEL|Mage|0|99999999999", { classes: { Mage: 1 } })],
    ["a character", () => catalog.choose("LANG|PC", { languages: Array(20_001).fill("Elven") })],
    ["picks", () => catalog.take("Study", Array(20_001).fill("Climb"))],
    [
      "a chain of selections",
      () =>
        load({ FEAT: times(99, (n) => `F${n}  MULT:YES  CHOOSE:ABILITYSELECTION|FEAT|F${(n + 1) % 99}`) }).choose("F0"),
    ],
    [
      "selections of selections",
      () => load({ FEAT: times(12, (n) => `F${n}  MULT:YES  CHOOSE:ABILITYSELECTION|FEAT|ALL`) }).choose("F0"),
    ],
  ])("too many of %s are refused", (_, call) => {
    expect(thrown(call).code).toBe("CATALOG_LIMIT");
  });

  test.each([
    ["includes that never end", { entry: "0", files: (path) => `PCC:${Number(path) + 1}` }],
    ["folders that never end", { entry: "a", files: () => "PCC:deeper/a" }],
    ["bytes of campaigns", { entry: "a", files: () => new Uint8Array(17 << 20) }],
    ["natural attacks", campaign({ RACE: `Hydra\tNATURALATTACKS:${"Bite|".repeat(1_000_001)}` })],
    ["diagnostics", campaign({ SKILL: times(20_000, () => "Nothing.MOD") })],
    [
      "copies of a large object",
      campaign({ SKILL: `Big${"\tA:b".repeat(100_000)}\n${times(200, () => "Big.COPY=Big")}` }),
    ],
  ])("%s end in one diagnostic", (_, source) => {
    const loaded = Catalog.load(source);
    expect(loaded.diagnostics.filter(({ code }) => code === "CATALOG_LIMIT")).toHaveLength(1);
    loaded.free();
  });
});

describe("wrong types", () => {
  const circular = {};
  circular.abilities = [circular];
  const throwing = Object.defineProperty({}, "race", { enumerable: true, get: () => [].x.y });

  test.each([
    () => parseChoose(),
    () => Catalog.load(),
    () => Catalog.load(throwing),
    () => Catalog.load({ entry: "a.pcc" }),
    () => Catalog.load({ entry: [1], files: {} }),
    () => Catalog.load({ entry: "a.pcc", files: async () => "" }),
    () => Catalog.load({ entry: "a.pcc", files: {}, roots: { vendor: 1 } }),
    () => catalog.choose(null),
    () => catalog.choose({ key: "Foe", kind: "feat" }),
    () => catalog.choose("LANG|PC", "Elf"),
    () => catalog.choose("LANG|PC", []),
    () => catalog.choose("LANG|PC", circular),
    () => catalog.choose("LANG|PC", throwing),
    () => catalog.choose("LANG|PC", { abilities: [{}] }),
    () => catalog.choose("LANG|PC", {}, { spellLists: "mine" }),
    () => catalog.take("Foe", [1]),
    () => catalog.list(),
    () => catalog.list("feats"),
    () => catalog.group("skill"),
  ])("%s", (call) => {
    expect(thrown(call).code).toBe("INVALID_OPTION");
  });

  test("the error names the character's field", () => {
    expect(thrown(() => catalog.choose("LANG|PC", { classes: { Mage: "5" } })).message).toContain("character.classes");
    expect(thrown(() => catalog.choose("LANG|PC", { bab: Number.NaN })).code).toBe("INVALID_CHARACTER");
  });

  test("a reader that throws, or that loads a catalog itself, is survived", () => {
    const files = (path) => {
      if (path === "locked") throw new Error("no permission");
      if (path === "gone") throw Object.assign(new Error(), { code: "ENOENT" });
      if (path === "odd") throw Object.create(null);
      return path === "main.pcc"
        ? "SKILL:locked\nSKILL:gone\nSKILL:odd\nSKILL:inner"
        : load(world).list("skill")[0].key;
    };
    const loaded = Catalog.load({ entry: "main.pcc", files });
    expect(places(loaded)).toEqual([
      "UNREADABLE_FILE main.pcc:1",
      "MISSING_FILE main.pcc:2",
      "UNREADABLE_FILE main.pcc:3",
    ]);
    expect(keys(loaded.choose("SKILL|ALL"))).toEqual(["Climb"]);
  });

  test("odd keys are keys like any other", () => {
    const odd = Catalog.load({
      entry: "main.pcc",
      files: { "main.pcc": "SKILL:toString\nSKILL:s", s: "__proto__\na\0b\n\ud800" },
    });
    expect(places(odd)).toEqual(["MISSING_FILE main.pcc:1"]);
    expect(keys(odd.choose("SKILL|RANKS=1", JSON.parse('{"skills":{"__proto__":1,"a\\u0000b":1}}')))).toEqual([
      "__proto__",
      "a\0b",
    ]);
  });
});

test("a freed catalog says so, and can be freed again", () => {
  const freed = load(world);
  freed.free();
  freed.free();
  expect(thrown(() => freed.choose("LANG|ALL")).code).toBe("CATALOG_FREED");
});
