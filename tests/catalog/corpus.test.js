import { existsSync, readFileSync } from "node:fs";
import { Catalog, parseChoose } from "dicewright/catalog";
import { beforeAll, describe, expect, test } from "vitest";
import { corpusLines, corpusPath, hasCorpus } from "../support/corpus.js";
import { keys, thrown } from "./support.js";

const entry = "35e/wizards_of_the_coast/rsrd/basics/_rsrd_basics.pcc";
const inCorpus = (path) => corpusPath(`choose/rsrd/${path}`);
const files = (path) => (existsSync(inCorpus(path)) ? readFileSync(inCorpus(path)) : undefined);

describe.skipIf(!hasCorpus)("the Revised System Reference Document", () => {
  let catalog;
  beforeAll(() => {
    catalog = Catalog.load({ entry, files });
  });

  test("loads every object", () => {
    const counts = {
      ...{ ability: 3225, class: 61, race: 94, template: 513, domain: 35, deity: 1, spell: 687, school: 9 },
      ...{ equipment: 2177, weaponProf: 89, armorProf: 12, shieldProf: 4, skill: 113, language: 31 },
      ...{ stat: 6, save: 3, alignment: 11, size: 10 },
    };
    const objects = Object.keys(counts).map((kind) => [kind, catalog.list(kind)]);
    expect(Object.fromEntries(objects.map(([kind, list]) => [kind, list.length]))).toEqual(counts);
    expect(catalog.list("ability", "FEAT")).toHaveLength(146);
    expect(objects.flatMap(([, list]) => list).filter(({ choose }) => choose)).toHaveLength(108);
  });

  test("has no errors", () => {
    expect(catalog.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  });

  test("resolves the CHOOSE of every ability as it does its token", () => {
    const character = { classes: { Wizard: 5 }, weaponProfs: ["Dagger"] };
    for (const ability of catalog.list("ability").filter(({ choose }) => choose)) {
      expect(catalog.choose(ability, character).options).toEqual(catalog.choose(ability.choose, character).options);
    }
  });

  test.each(corpusLines("choose/cases.jsonl"))("$token: $note", ({ token, character, expect: pcgen, design }) => {
    for (const written of [token, parseChoose(token).canonical]) {
      const { options } = catalog.choose(written, character, { spellLists: "character" });
      expect(keys({ options })).toEqual(pcgen);
      expect(options.filter(({ undecided }) => undecided)).toEqual([]);
      expect(keys(catalog.choose(written, character))).toEqual(design ?? pcgen);
    }
  });

  test("real tokens keep their meaning through the canonical form", () => {
    const tokens = corpusLines("choose/tokens.jsonl").filter(({ eqmod, refused }) => !eqmod && !refused);
    const character = { race: "Elf", classes: { Wizard: 5, Cleric: 1 }, weaponProfs: ["Dagger"], skills: { Hide: 4 } };
    const outcome = (token) =>
      thrown(() => catalog.choose(token, character))?.code ?? catalog.choose(token, character).options;
    expect(tokens).toHaveLength(893);
    for (const { token } of tokens) {
      const { canonical } = parseChoose(token);
      expect(parseChoose(canonical).canonical).toBe(canonical);
      expect(outcome(canonical), token).toEqual(outcome(token));
    }
  });

  test.each(corpusLines("choose/invalid.jsonl"))("refuses $token: $why", ({ token, stage }) => {
    expect(thrown(() => parseChoose(token))?.span !== undefined).toBe(stage === "parse");
    if (token.endsWith("Romanec")) {
      expect(catalog.choose(token)).toMatchObject({ options: [], diagnostics: [{ code: "EMPTY_TYPE" }] });
    } else {
      expect(thrown(() => catalog.choose(token))).toHaveProperty("span");
    }
  });
});
