import { importCharacter, readCharacter } from "dicewright/sheet";
import { expect, test } from "vitest";
import { failure, opened, row } from "./support.js";

test("an export's keys, checkboxes and difficulties take the sheet's forms", () => {
  const exported = {
    LiftStMod: -1,
    CombatReflexes: true,
    Nickname: null,
    RepeatingSkills: [{ Idkey: "7", Difficulty: "WC", Skill: 6 }],
    RepeatingSpells: [{ Difficulty: "t/h " }],
    RepeatingTechniquesrevised: [{ Difficulty: "A" }, { Difficulty: "hard" }],
    RepeatingMelee: [{ Skill: 12 }],
    RepeatingLanguages: [{ Spoken: 2 }],
  };
  expect(importCharacter(`\ufeff${JSON.stringify(exported)}\r\n`)).toEqual({
    lift_st_mod: -1,
    combat_reflexes: 1,
    ...row("skills", "-0000000000000000001", { idkey: "7", difficulty: "-5 + 1" }),
    ...row("spells", "-0000000000000000002", { difficulty: "0" }),
    ...row("techniquesrevised", "-0000000000000000003", { difficulty: "Average" }),
    ...row("techniquesrevised", "-0000000000000000004", { difficulty: "Hard" }),
    ...row("melee", "-0000000000000000005", { skill: 12 }),
    ...row("languages", "-0000000000000000006", { spoken: 2, spoken_points: 2 }),
  });
});

test("a saved sheet comes back as it was", () => {
  const saved = opened({ HitDice: "3", ...row("skills", "-NqAbC", { difficulty: "H" }) }).attributes();
  expect(importCharacter(JSON.stringify(saved))).toEqual(saved);
});

test.for([
  ["{", "not JSON"],
  ["[]", "not an array"],
  [null, "not null"],
  [{ RepeatingSkills: {} }, "`RepeatingSkills` must be an array"],
  [{ RepeatingSkills: [{}, 3] }, "`RepeatingSkills[1]` must be an object"],
  [{ RepeatingSkills: [{ Points: [] }] }, "`RepeatingSkills[0].Points`"],
  [{ RepeatingSkills: [{ Difficulty: "Tricky" }] }, "not one of E, A, H"],
])("%j is refused", ([source, cause]) => {
  expect(failure(() => importCharacter(source))).toMatchObject({
    code: "INVALID_CHARACTER",
    message: expect.stringContaining(cause),
  });
});

const first = (sheet, section, field) => sheet.get(`repeating_${section}_${sheet.rows(section)[0]}_${field}`);
const scores = { DexterityPoints: 40, HealthPoints: 20 };

test.for([
  [{ DodgeMod: 2, FearCheckMod: 2, CombatReflexes: true }, 11],
  [{ DodgeMod: 2, CombatReflexes: "True" }, 11],
  [{ CombatReflexes: true }, 10],
])("Combat Reflexes counts once in %j", ([fields, dodge]) => {
  expect(opened(importCharacter({ ...scores, ...fields })).attributes()).toMatchObject({ dodge, fright_check: 12 });
});

test("a technique's base level already holds its default", () => {
  const technique = { Difficulty: "H", BaseLevel: "12", Default: -2, Points: 2, Skill: 13 };
  const { attributes, diagnostics } = readCharacter({ RepeatingTechniquesrevised: [technique] });
  expect([first(opened(attributes), "techniquesrevised", "level"), diagnostics]).toEqual([13, []]);
});

test("a level that the bonuses don't explain is kept, and reported", () => {
  const skills = [{ Name: "Bow", Difficulty: "A", Points: 2, Skill: 13 }];
  const { attributes, diagnostics } = readCharacter({ ApplySizeModifier: "false", RepeatingSkills: skills });
  expect(first(opened(attributes), "skills", "level")).toBe(13);
  expect(diagnostics).toMatchObject([
    { code: "VALUE_CONVERTED" },
    { code: "FIGURE_DIFFERS", params: { file: "13", derived: "10" } },
  ]);
});

test.for([
  ["its key", { Idkey: "7_mode_1", Name: "Swing" }],
  ["its name", { Name: "Quarterstaff (Staff Swing)" }],
  ["its item's notes", { Idkey: "9_pole", Name: "Pole" }],
])("an attack and its parry follow the skill that %s finds", ([, attack]) => {
  const sheet = opened(
    importCharacter({
      CombatReflexes: true,
      RepeatingSkills: [{ Idkey: "7", Name: "Staff", Difficulty: "A", Points: 8, Skill: 12 }],
      RepeatingItem: [{ Idkey: "9", Notes: "Reach:1 Skill:SK:Staff, DX-5 Notes: Long." }],
      RepeatingMelee: [{ ...attack, Skill: 11 }],
      RepeatingDefense: [{ ...attack, Type: "Parry", Skill: 11 }],
    }),
  );
  const figures = () => [first(sheet, "melee", "skill"), first(sheet, "defense", "skill_final")];
  expect(figures()).toEqual([11, 11]);
  sheet.set({ dexterity_points: 40 });
  expect(figures()).toEqual([13, 12]);
});

test.for([
  ['<?xml version="1.0"?><gca5><character/></gca5>', ".gca5"],
  ["PCGVERSION:2.0\r\n\r\n# System Information", ".pcg"],
])("%j is refused by the name of its format", ([text, format]) => {
  expect(failure(() => importCharacter(text))).toMatchObject({
    code: "UNSUPPORTED_FORMAT",
    message: expect.stringContaining(format),
  });
});

test("flat JSON that the ruleset knows nothing of imports exactly, with a warning", () => {
  const flat = JSON.parse('{"__proto__": "\\ud800\\u0000\\\\ud800", "n": 0.30000000000000004}');
  const { attributes, diagnostics } = readCharacter(flat);
  expect([Object.entries(attributes), diagnostics.map(({ code }) => code)]).toEqual([
    Object.entries(flat),
    ["UNKNOWN_CHARACTER"],
  ]);
});
