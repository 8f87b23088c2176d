import { describe, expect, test } from "vitest";
import { opened, row } from "./support.js";

const valuesOf = (sheet, expected) => Object.fromEntries(Object.keys(expected).map((name) => [name, sheet.get(name)]));

/** Each case is what it shows, the attributes to open, and the values to expect. */
function cases(table) {
  test.for(table)("%s", ([, attributes, expected]) => {
    expect(valuesOf(opened(attributes), expected)).toEqual(expected);
  });
}

describe("attributes", () => {
  const mods = { strength_mod: 2, intelligence_mod: 3, health_mod: 4, basic_speed_mod: 1 };
  const sized = { strength_points: 16, hit_points_points: 8, lift_st_points: 12, striking_st_points: 4 };
  cases([
    [
      "ST and what is based on it round down, and the rest toward zero",
      { strength_points: -1, lift_st_points: -1, hit_points_points: -1, willpower_points: -4, basic_speed_points: -9 },
      { strength: 9, lift_st: 8, hit_points_max: 8, willpower: 10, basic_speed: 4.75, basic_move: 4 },
    ],
    ["all modifiers cascade", mods, { hit_points_max: 12, fatigue_points_max: 14, perception: 13, dodge: 10 }],
    [
      "some cascade",
      { ...mods, mod_cascade: "some" },
      { hit_points_max: 10, fatigue_points_max: 10, perception: 13, lift_st: 12, dodge: 10 },
    ],
    [
      "none cascade",
      { ...mods, mod_cascade: "none" },
      { hit_points_max: 10, willpower: 10, striking_st: 10, basic_speed: 6, basic_move: 5, dodge: 8 },
    ],
    [
      "size makes strength cheaper",
      { ...sized, size: 2, apply_size_modifier: 1 },
      { strength: 12, hit_points_max: 17, lift_st: 17, striking_st: 13 },
    ],
    ["but only on request", { ...sized, size: 2 }, { strength: 11 }],
    ["and never dearer", { ...sized, size: -2, apply_size_modifier: 1 }, { strength: 11 }],
    ["and by at most 80%", { ...sized, size: 12, apply_size_modifier: 1 }, { strength: 18, lift_st: 38 }],
    ["a cost of 2.1 buys ten levels for 21", { lift_st_points: 21, size: 3, apply_size_modifier: 1 }, { lift_st: 20 }],
    ["a small lift keeps its fraction", { strength_mod: -3 }, { basic_lift: 9.8 }],
    ["a larger one is rounded", { strength_mod: -2 }, { basic_lift: 13 }],
  ]);
});

describe("wounds and load", () => {
  const carrying = (weight) => row("item", "a", { count: 2, weight: weight / 2, carried: 1 });
  test.for([
    [20, 0],
    [20.1, 1],
    [40, 1],
    [60, 2],
    [120, 3],
    [121, 4],
  ])("%d lb is encumbrance %i", ([weight, level]) => {
    expect(opened(carrying(weight)).get("current_dodge")).toBe(8 - level);
  });
  cases([
    ["what is not carried weighs nothing", row("item", "a", { weight: 90, carried: "" }), { total_weight: 0 }],
    ["tenths add up", { ...carrying(0.2), ...row("item", "b", { weight: "0.1" }) }, { total_weight: 0.3 }],
    ["a load on the line is under it", { strength_mod: -4, ...carrying(21.6) }, { encumbrance_level: 2 }],
    ["dodge is at least 1", { dodge_mod: -6, ...carrying(500) }, { current_dodge: 1 }],
    ["absent pools are full", { strength_mod: 30 }, { hit_points: 40, current_dodge: 8 }],
    ["a third is not yet low", { strength_mod: 2, hit_points: 4 }, { current_dodge: 8 }],
    [
      "wounds and fatigue each halve",
      { dodge_mod: 1, strength_mod: 1, hit_points: 3, fatigue_points: 3 },
      { current_dodge: 3, strength_display: 6, knockback_points: 4 },
    ],
  ]);
});

describe("skills, spells and techniques", () => {
  const level = (section, fields, more) =>
    opened({ ...row(section, "a", fields), ...more }).get(`repeating_${section}_a_level`);
  test.for([
    ["skills", { points: 400 }, 110],
    ["skills", { points: 24, difficulty: "-5 + 1" }, 10],
    ["skills", { points: 1, base: "" }, 9],
    ["spells", { name: "Light" }, 8],
    ["spells", { difficulty: 0, bonus: 5, spell_modifier: 2 }, 13],
    ["spells", { spell_on_checked: 2, spell_maintained_checked: 1 }, 3],
    ["techniquesrevised", { base_level: 12, default: -4, points: 2, difficulty: "AVERAGE" }, 10],
    ["techniquesrevised", { base_level: 12, default: -4, points: 0, difficulty: "Hard" }, 8],
    ["techniquesrevised", { base_level: 12, points: 2, max_modifier: 0 }, 12],
    ["techniquesrevised", { base_level: 12, points: 2, max_modifier: " " }, 14],
    ["techniquesrevised", { base_level: 12, points: 2, max_modifier: -12 }, 14],
    ["techniques", { min: 9, points: 5, points_per_level: 2, bonus: 1 }, 12],
  ])("%s with %j has level %i", ([section, fields, expected]) => {
    expect(level(section, fields)).toBe(expected);
  });

  test("a skill uses ST unhalved, and a link halved", () => {
    const tired = { fatigue_points: 1, ...row("melee", "a", { melee_row_type: "ST" }) };
    expect(level("skills", { base: "@{strength}", points: 2 }, tired)).toBe(10);
    expect(opened(tired).get("repeating_melee_a_skill")).toBe(5);
  });

  test("a flag of the old cascade is reset, and an absent one stays absent", () => {
    const sheet = opened({ ...row("skills", "a", { sync: "1" }), ...row("melee", "b", { name: "Axe" }) });
    expect(sheet.get("repeating_skills_a_sync")).toBe(0);
    expect(sheet.set(row("skills", "a", { sync: 1 }))).toEqual({});
    expect(sheet.attributes()).not.toHaveProperty("repeating_melee_b_melee_skill_row_id_toggle");
  });
});

describe("links", () => {
  const technique = (id, parent, base_level) =>
    row("techniquesrevised", id, { technique_row_type: "Technique", technique_skill_row_id: parent, base_level });
  const parry = (fields) => row("defense", "d", { type: "Parry", defense_row_type: "Melee", ...fields });
  cases([
    [
      "an unknown type means a skill",
      {
        ...row("skills", "a", { points: 4 }),
        ...row("ranged", "r", { ranged_row_type: "PER", ranged_skill_row_id: " A " }),
      },
      row("ranged", "r", { skill: 11 }),
    ],
    [
      "a weapon's skill may be entered by hand",
      { ...row("melee", "m", { skill: " 13 " }), ...parry({ defense_skill_row_id: "m" }) },
      row("defense", "d", { skill: 9, defense_skill_row_id_level: 13 }),
    ],
    [
      "but not left blank",
      { ...row("melee", "m", { name: "Axe" }), ...parry({ defense_skill_row_id: "m" }) },
      row("defense", "d", { skill: 10, defense_skill_row_id_message: "Could not find Melee." }),
    ],
    ["a defense entered by hand takes no formula", parry({ skill: 12 }), row("defense", "d", { skill_final: 12 })],
    [
      "an attribute counts even at zero",
      { dexterity_mod: -10, ...row("melee", "m", { melee_row_type: "DX", melee_skill_row_id: "mine" }) },
      row("melee", "m", { skill: 0, melee_skill_row_id: "mine" }),
    ],
    [
      "a loop dangles, and what hangs from it works",
      { ...technique("a", "b", 11), ...technique("b", "a", 12), ...technique("c", "b", 1), ...technique("d", "d", 9) },
      {
        ...row("techniquesrevised", "a", { level: 11, technique_skill_row_id_message: "Could not find Technique." }),
        ...row("techniquesrevised", "c", { level: 12, technique_skill_row_id_message: "" }),
        ...row("techniquesrevised", "d", { level: 9, technique_skill_row_id_message: "Could not find Technique." }),
      },
    ],
  ]);

  test("Combat Reflexes ticks every defense, which a player can then override", () => {
    const sheet = opened({ ...parry({ skill: 9 }), ...row("defense", "e", { defense_row_type: "DODGE" }) });
    const finals = () => ["d", "e"].map((id) => sheet.get(`repeating_defense_${id}_skill_final`));
    expect(sheet.set({ combat_reflexes: 1 })).toMatchObject(row("defense", "e", { defense_combat_reflexes: 1 }));
    expect(finals()).toEqual([10, 9]);
    sheet.set(row("defense", "d", { defense_combat_reflexes: 0 }));
    sheet.set({ combat_reflexes: "1" });
    sheet.open();
    expect(finals()).toEqual([9, 9]);
    sheet.set({ combat_reflexes: 0, ...row("defense", "d", { defense_combat_reflexes: 1 }) });
    expect(finals()).toEqual([10, 8]);
  });
});

test("every total reaches the summary", () => {
  const sections = "skills spells techniquesrevised techniques cultures traits perks disadvantages quirks racial";
  const sheet = opened({
    ...Object.assign({}, ...sections.split(" ").map((section, index) => row(section, "a", { points: 2 ** index }))),
    ...row("languages", "a", { spoken_points: 1024, written_points: 2048 }),
    ...{ native_language_spoken: -1, native_language_written: -2, tl_pts: 4096, misc_points_detailed: 8192 },
    ...{ flight_points: 40, user_pool2_points: 3, death_check_points: -40 },
  });
  const expected = {
    attribute_positive_total: 43,
    attribute_negative_total: -40,
    point_summary: 16383,
    point_diff: -16233,
  };
  expect(valuesOf(sheet, expected)).toEqual(expected);
});

test("a wildcard spell costs three times as much", () => {
  expect(opened(row("spells", "a", { difficulty: "-5 + 1", points: 12 })).get("repeating_spells_a_level")).toBe(9);
});

test("a parry that is added after Combat Reflexes has its +1", () => {
  const sheet = opened({ combat_reflexes: 1 });
  expect(sheet.set(row("defense", "d", { type: "Parry", skill: 9 })).repeating_defense_d_skill_final).toBe(10);
});

test.for([
  ["2.9.2", 9],
  ["2.9.3", 10],
  ["", 10],
])("a sheet of version %j with Combat Reflexes and a dodge modifier of 1 dodges at %i", ([sheet_version, dodge]) => {
  const once = opened({ sheet_version, combat_reflexes: 1, dodge_mod: 1 }).attributes();
  expect([once.dodge, opened(once).get("dodge")]).toEqual([dodge, dodge]);
});

test.for([
  [20, 5, 0],
  [60, 3, 0],
  [201, 1, 1],
  [301, 0, 1],
])("under %i pounds, move is %i", ([weight, current_move, overloaded]) => {
  expect(opened(row("item", "a", { weight })).attributes()).toMatchObject({ current_move, overloaded });
});
