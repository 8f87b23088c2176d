import { Catalog } from "dicewright/catalog";
import { expect, test } from "vitest";
import { heavyInputs } from "../../bench/catalog/heavy.js";
import { keys, load, places, thrown } from "./support.js";

const loadFiles = (files, system) => Catalog.load({ entry: "main.pcc", files, system });

test("`.MOD.MOD` modifies", () => {
  const catalog = load({ FEAT: "Foo\nFoo.MOD.MOD  TYPE:Bar" });
  expect([catalog.diagnostics, catalog.list("ability")[0].types]).toEqual([[], ["Bar"]]);
});

test("tab-led lines of tags continue the object above", () => {
  const catalog = loadFiles({
    "main.pcc": "RACE:r.lst",
    "r.lst": "Imp\r\n\tSIZE:S\r\n# a note\r\n\t\tTYPE:Fiend\r\n\tOrc\tSIZE:M",
  });
  expect(catalog.list("race").map(({ key }) => [key, catalog.describe(key).tags])).toEqual([
    ["Imp", { SIZE: ["S"], TYPE: ["Fiend"] }],
    ["Orc", { SIZE: ["M"] }],
  ]);
});

test.each([
  ["Yes", ["Word"]],
  ["No", ["Verse"]],
])("a file under PRERULE follows a switch that is %s", (answer, loaded) => {
  const files = {
    "main.pcc": "GAMEMODE:G\nFEAT:a.lst|PRERULE:1,WORDS\nFEAT:b.lst|!PRERULE:1,WORDS",
    "a.lst": "Word",
    "b.lst": "Verse",
  };
  const system = {
    "gameModes/G/miscinfo.lst": "",
    "gameModes/G/rules.lst": `NAME:Words\tPARM:WORDS\tDEFAULT:${answer}`,
  };
  expect(keys(loadFiles(files, system).choose("ABILITY|FEAT|ALL"))).toEqual(loaded);
});

test.each([
  ["TYPE:General    PRESTAT:1,STR=13", "MALFORMED_TAG"],
  ["PRESTAT:1,STR", "MALFORMED_PREREQUISITE"],
  ["PRETOTALAB:many", "MALFORMED_PREREQUISITE"],
  ["PREFEET:1,Foo", "MALFORMED_PREREQUISITE"],
  ["PREMULT:1,[PREVARGT:1+,2]", "MALFORMED_PREREQUISITE"],
  ["PREFEAT:1,Fooo", "UNKNOWN_KEY"],
  ["PREMULT:1,[PRESKILL:1,Clim=4]", "UNKNOWN_KEY"],
  ["CSKILL:Climb|Clim", "UNKNOWN_KEY"],
])("%s is reported", (cell, code) => {
  const catalog = loadFiles({ "main.pcc": "FEAT:f.lst\nSKILL:s.lst", "s.lst": "Climb", "f.lst": `Foo\nBar\t${cell}` });
  expect(places(catalog)).toEqual([`${code} f.lst:2`]);
});

test("an unknown tag of a campaign is reported", () => {
  expect(loadFiles({ "main.pcc": "GENRE:Fantasy\nSKILLS:s.lst" }).diagnostics).toMatchObject([
    { code: "MALFORMED_TAG", line: 2, hint: "Did you mean `SKILL`?" },
  ]);
});

test.each(heavyInputs)("$name is answered, or refused at the limit", { timeout: 60_000 }, ({ source, ask }) => {
  expect(Object.values(source.files).join("").length).toBeLessThan(1 << 20);
  const catalog = Catalog.load(source);
  expect([undefined, "CATALOG_LIMIT"]).toContain(thrown(() => ask(catalog))?.code);
  catalog.free();
});
