import { importCharacter } from "dicewright/sheet";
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
