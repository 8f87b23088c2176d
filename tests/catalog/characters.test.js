// Characters whose answers were recorded from PCGen itself.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { Catalog } from "dicewright/catalog";
import { describe, expect, test } from "vitest";
import { corpusPath, hasCorpus } from "../support/corpus.js";
import { keys } from "./support.js";

const folder = (name) => (path) => readFileSync(corpusPath(`pcgen/${name}/${path}`));
const names = existsSync(corpusPath("pcgen"))
  ? readdirSync(corpusPath("pcgen/characters")).filter((name) => name.endsWith(".json"))
  : [];
const catalogs = {};

function open(name) {
  const recorded = JSON.parse(folder("characters")(name));
  catalogs[recorded.entry] ??= Catalog.load({ entry: recorded.entry, files: folder("data"), system: folder("system") });
  const catalog = catalogs[recorded.entry];
  const { choices, diagnostics } = catalog.readCharacter(folder("characters")(recorded.file));
  expect([...catalog.diagnostics, ...diagnostics].filter(({ severity }) => severity === "error")).toEqual([]);
  const built = catalog.build(choices);
  const offered = (subject) => keys(catalog.choose(subject, built.character, { spellLists: "character" }));
  return { ...recorded, catalog, built, offered };
}

const inLowerCase = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name.toLowerCase(), Math.fround(value)]));

describe.skipIf(!hasCorpus)("PCGen's characters", () => {
  test.each(names.filter((name) => name.startsWith("gen_")))("%s gets all of PCGen's answers", (name) => {
    const { expect: pcgen, build, context, catalog, built, offered } = open(name);
    const { values, character, pools } = built;
    for (const field of "stats statMods bab size saves baseSaves hp ac initiative move skills allSkills casterLevels".split(
      " ",
    )) {
      expect(values[field], field).toEqual(pcgen[field]);
    }
    expect(inLowerCase(values.variables)).toEqual(inLowerCase(pcgen.variables));
    for (const field of ["templates", "languages", "weaponProfs"])
      expect(character[field].toSorted()).toEqual(pcgen[field]);
    expect(pools).toEqual(
      Object.fromEntries(
        Object.entries(pcgen.pools).map(([key, total]) => [key, { total, left: pcgen.poolsRemaining[key] }]),
      ),
    );
    expect(offered("ABILITY|FEAT|QUALIFIED")).toEqual(pcgen.qualified);
    expect(offered("CLASS|QUALIFIED")).toEqual(pcgen.qualifiedClasses);
    for (const [key, options] of Object.entries(pcgen.choices).filter(([, options]) => options.length > 0)) {
      // PCGen lists a weapon twice if `CHANGEPROF` moves it twice.
      const isLeftOut = (option) => pcgen.choicesTaken[key]?.includes(option) && !options.includes(option);
      expect(
        offered({ key, category: "FEAT" }).filter((option) => !isLeftOut(option)),
        key,
      ).toEqual([...new Set(options)]);
    }
    const { levels, subclasses, age } = context;
    expect(catalog.build({ ...build, levels, subclasses, age }).values).toEqual(values);
  });

  test.each(names.filter((name) => !name.startsWith("gen_")))(
    "%s opens, with all that equipment leaves alone",
    (name) => {
      const { expect: pcgen, built, offered } = open(name);
      expect(built.values).toMatchObject({ bab: pcgen.bab, size: pcgen.size, hp: pcgen.hp, saves: pcgen.saves });
      expect(offered("ABILITY|FEAT|QUALIFIED")).toEqual(pcgen.qualified);
    },
  );
});
