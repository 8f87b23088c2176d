import { readdirSync, readFileSync } from "node:fs";
import { importCharacter, readCharacter } from "dicewright/sheet";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { corpusPath, hasCorpus } from "../support/corpus.ts";
import { failure, opened } from "./support.js";

const is = (qualifier) => ({ compare: "is", qualifier });
const from = (name, modifier = 0) => ({ type: "skill", name, modifier });
const skill = (id, name, points, more) => ({ id, name, points, difficulty: "dx/a", ...more });
const file = (parts) => ({ version: 5, attributes: [], ...parts });

const knight = () =>
  file({
    attributes: [
      { attr_id: "st", adj: 2 },
      { attr_id: "dx", adj: 2 },
    ],
    settings: { body_type: { locations: [{ id: "torso", table_name: "Torso" }] } },
    traits: [
      {
        id: "tTalent",
        name: "@Art@ Talent",
        replacements: { Art: "Sword" },
        levels: 2,
        points_per_level: 5,
        modifiers: [
          { id: "m1", cost_adj: "-25%" },
          { id: "m2", cost_adj: "x2", disabled: true },
        ],
        features: [
          { type: "skill_bonus", name: { compare: "ends_with", qualifier: "@Art@" }, amount: 1, per_level: true },
          {
            type: "weapon_bonus",
            name: is("Broadsword"),
            level: { compare: "at_least", qualifier: 2 },
            amount: 1,
            per_die: true,
          },
        ],
      },
    ],
    skills: [
      skill("sBroad", "Broadsword", 8),
      skill("sShort", "Shortsword", 0, { defaults: [from("Broadsword", -2)] }),
    ],
    equipment: [
      {
        id: "EPack",
        quantity: 1,
        equipped: true,
        base_weight: "1 kg",
        children: [
          {
            id: "eMail",
            quantity: 1,
            equipped: true,
            base_weight: "40 lb",
            features: [{ type: "dr_bonus", locations: ["torso"], amount: 4 }],
          },
        ],
      },
      {
        id: "eSword",
        description: "Sword",
        quantity: 1,
        equipped: true,
        base_weight: "3 lb",
        weapons: [
          {
            id: "wSwing",
            sv: 1,
            strength: "13",
            parry: "0U",
            damage: { type: "cut", st: "sw", base: "1" },
            defaults: [from("Broadsword")],
          },
        ],
      },
    ],
  });

/** An imported sheet, and the attribute of the row that has one of the file's ids. */
function imported(source) {
  const sheet = opened(importCharacter(source));
  const keys = Object.entries(sheet.attributes()).filter(([name]) => name.endsWith("_idkey"));
  const rows = new Map(keys.map(([name, id]) => [id, name.slice(0, -"_idkey".length)]));
  return { sheet, rows, of: (id, field) => sheet.get(`${rows.get(id)}_${field}`) };
}

test("a character's figures follow from its choices", () => {
  const { sheet, of } = imported(knight());
  expect(sheet.attributes()).toMatchObject({
    swing: "1d6+2",
    total_weight: 45,
    current_move: 4,
    damage_resistance: 4,
    point_summary: 76,
  });
  expect([of("tTalent", "name"), of("tTalent", "points"), of("sBroad", "level"), of("sShort", "level")]).toEqual([
    "Sword Talent",
    8,
    16,
    14,
  ]);
  expect(["skill", "parry", "damage_roll"].map((field) => of("wSwing", field))).toEqual([15, 10, "1d6+4"]);
});

test.for([
  ["raising DX", ({ sheet }) => sheet.set({ dexterity_points: 60 }), (edited) => edited.attributes[1].adj++],
  [
    "switching a trait off",
    ({ sheet, rows }) => sheet.set({ [`${rows.get("tTalent")}_disabled`]: 1 }),
    (edited) => Object.assign(edited.traits[0], { disabled: true }),
  ],
  [
    "dropping a pack",
    ({ sheet, rows }) => sheet.set({ [`${rows.get("EPack")}_count`]: 0 }),
    (edited) => Object.assign(edited.equipment[0], { quantity: 0 }),
  ],
])("%s ends where importing the edited file does", ([, edit, editFile]) => {
  const [live, edited] = [imported(knight()), knight()];
  expect(Object.keys(edit(live)).length).toBeGreaterThan(3);
  editFile(edited);
  expect(live.sheet.attributes()).toEqual(imported(edited).sheet.attributes());
});

test("what is in a pack goes when its row does", () => {
  const { sheet, rows } = imported(knight());
  expect(sheet.removeRow(rows.get("EPack"))).toMatchObject({ total_weight: 3, damage_resistance: 0 });
});

test.for([
  ["the first takes the second, which can't take it back", [1, 20], undefined, [13, 15]],
  ["even where that is no use to it", [20, 1], undefined, [15, 9]],
  ["unless the second has settled on the first", [20, 1], from("A", -2), [15, 13]],
])("of skills that default to each other, %s", ([, points, defaulted_from, levels]) => {
  const skills = [
    skill("sA", "A", points[0], { defaults: [from("B", -2)] }),
    skill("sB", "B", points[1], { defaults: [from("A", -2)], defaulted_from }),
  ];
  const { of } = imported(file({ skills }));
  expect([of("sA", "level"), of("sB", "level")]).toEqual(levels);
});

test.for([
  ["basic_set", 45, "5d6", "7d6+1"],
  ["knowing_your_own_strength", 14, "1d6+2", "2d6"],
  ["no_school_grognard_damage", 20, "2d6-1", "2d6+1"],
  ["phoenix_flame_d3", 13, "2d3+1", "2d3+1"],
  ["tbone_1", 14, "2d6-2", "2d6"],
])("under %s, ST %i thrusts for %s and swings for %s", ([damage_progression, st, thrust, swing]) => {
  const { sheet } = imported(file({ settings: { damage_progression }, attributes: [{ attr_id: "st", adj: st - 10 }] }));
  expect(sheet.attributes()).toMatchObject({ thrust, swing });
});

test("the report names what was left out, and each figure that differs; no script is run", () => {
  const source = knight();
  source.skills[0].calc = { level: 17 };
  source.equipment[1].weapons[0].damage.base = "globalThis.ran = 1";
  const { format, diagnostics } = readCharacter(new TextEncoder().encode(JSON.stringify(source)));
  expect([format, globalThis.ran, imported(source).of("wSwing", "damage_roll")]).toEqual(["gcs", undefined, ""]);
  expect(diagnostics).toMatchObject([
    { code: "FIGURE_DIFFERS", params: { name: "Broadsword", file: "17", derived: "16" } },
    { code: "LEFT_OUT", message: "left out the damage of these weapons, which is a script: Sword" },
  ]);
});

test.for([
  [file({ version: 6 }), "UNSUPPORTED_FORMAT", "version 6, newer"],
  [{ version: 5, rows: [] }, "UNSUPPORTED_FORMAT", "library list"],
  [file({ skills: [{ points: "many" }] }), "INVALID_CHARACTER", '"many"'],
])("%j is refused", ([source, code, words]) => {
  expect(failure(() => importCharacter(source))).toMatchObject({ code, message: expect.stringContaining(words) });
});

test("a mangled file is imported or refused, and nothing else", () => {
  const pieces = JSON.stringify(knight()).match(/"[^"]*"|[\d.]+|./g);
  const odd = [
    "-1",
    "1e308",
    "0.5",
    "null",
    "true",
    "[]",
    "{}",
    '""',
    '"@"',
    '"x1/0"',
    '"é1d"',
    '"\\ud800"',
    '"children"',
  ];
  const swaps = fc.array(
    fc.tuple(fc.nat(pieces.length - 1), fc.constantFrom(...odd, ...pieces.filter((piece) => piece.length > 1))),
    { maxLength: 4 },
  );
  const property = fc.property(swaps, (changes) => {
    const mangled = [...pieces];
    for (const [at, piece] of changes) if (/["\d]/.test(mangled[at])) mangled[at] = piece;
    try {
      opened(readCharacter(mangled.join("")).attributes);
    } catch (error) {
      expect(["INVALID_CHARACTER", "UNSUPPORTED_FORMAT"]).toContain(error.code);
    }
  });
  fc.assert(property, { seed: 9, numRuns: Number(process.env.FUZZ_CASES ?? 6000) / 20 });
});

describe.skipIf(!hasCorpus)("the corpus", () => {
  test("imports the same without its figures, and all of them but one are the ruleset's", { timeout: 120_000 }, () => {
    const names = readdirSync(corpusPath("sheet/gcs")).filter((name) => name.endsWith(".gcs"));
    const differing = names.flatMap((name) => {
      const text = readFileSync(corpusPath(`sheet/gcs/${name}`), "utf8");
      const { attributes, diagnostics } = readCharacter(text);
      const bare = JSON.parse(text, (key, value) => (key === "calc" ? undefined : value));
      expect(JSON.stringify(importCharacter(bare))).toBe(JSON.stringify(attributes));
      return diagnostics.filter(({ code }) => code === "FIGURE_DIFFERS").map(({ params }) => params.name);
    });
    expect(names).toHaveLength(214);
    // The GCS that saved this file did not yet give a technique the damage bonus of its skill.
    expect(differing).toEqual(["The damage of Natural Attacks (Kick)"]);
  });
});
