import { evaluate, games, matchTrigger, rollCheck, triggerState } from "dicewright";
import { d20, describeForm, gurps, thirteenthAge } from "dicewright/sheet";
import { expect, test } from "vitest";
import { failure, HEADER, opened, row } from "./support.js";

test("a ruleset that describes nothing still gets a whole form", () => {
  const { groups } = describeForm(`${HEADER} input hit_points = 3  let a = 1  motto = "x" & a  section s { input n }`);
  expect(groups).toMatchObject([{ label: "Test", folded: false, sections: [{ name: "s", fields: [{ name: "n" }] }] }]);
  expect(groups[0].fields.slice(1)).toEqual([
    { name: "hit_points", label: "Hit points", kind: "input", type: "number", detail: false },
    { name: "motto", label: "Motto", kind: "derived", type: "text", detail: false },
  ]);
});

test("labels fall back from a region to its language, and then to the ruleset's own", () => {
  const ruleset = `${HEADER} input a, b, c  group "G" { a "One", b "Two" choice { 1: "One" }, c, sheet_version hidden }
    translate "de" { "One": "Eins", "Two": "Zwei" }  translate "de-AT" { "Two": "Zwo" }`;
  const [{ fields }, ...rest] = describeForm(ruleset, "de_at").groups;
  expect(fields.map(({ label }) => label)).toEqual(["Eins", "Zwo", "C"]);
  expect([fields[1].choices, rest]).toEqual([[{ value: 1, label: "Eins" }], []]);
});

test("a link's id offers the rows that its key leads to", () => {
  const sheet = opened({ ...row("gear", "G", { name: "Sword" }), ...row("attacks", "a", { ability: "str" }) }, d20);
  expect(sheet.choices("repeating_attacks_a_weapon_id")).toEqual([{ value: "g", label: "Sword" }]);
  sheet.set({ repeating_attacks_a_kind: "unarmed" });
  expect(sheet.choices("repeating_attacks_a_weapon_id")).toEqual([]);
});

test("a sheet is a roll's context, with its defaults", () => {
  const context = opened({ dexterity: "14" }, d20);
  expect(evaluate(`${context.roll("initiative").notation} + @level`, { context, faces: [10] }).total).toBe(13);
});

test("a subscriber hears of each edit until it leaves", () => {
  const [sheet, heard] = [opened({}, d20), []];
  const leave = sheet.subscribe((changes) => heard.push(changes));
  sheet.set({ notes: "a" });
  leave();
  sheet.set({ notes: "b" });
  expect(heard).toEqual([{ notes: "a" }]);
});

test("GURPS rolls a skill as a check, and damage with its minimum", () => {
  const sheet = opened(
    {
      ...row("skills", "s", { name: "Knife", points: 8 }),
      ...row("melee", "cut", { name: "Knife", damage_st: "thr", damage_base: "-1", type: "imp" }),
      ...row("melee", "punch", { damage: "1d-3", type: "cr" }),
    },
    gurps,
  );
  const { game, inputs, label } = sheet.roll("repeating_skills_s_check");
  expect([label, rollCheck(games[game], inputs, { faces: [4, 4, 4] }).values.margin]).toEqual(["Knife: Roll", 0]);
  const least = (id) => evaluate(sheet.roll(`repeating_melee_${id}_damage`).notation, { faces: [1] }).total;
  expect([least("cut"), least("punch")]).toEqual([1, 0]);
  expect(failure(() => sheet.roll("repeating_melee_cut_attack")).code).toBe("NO_ROLL");
});

test("13th Age derives a character", () => {
  const fighter = {
    level: 5,
    strength: 18,
    constitution: 16,
    dexterity: 12,
    base_ac: 15,
    base_hit_points: 8,
    recovery_die: 10,
  };
  const sheet = opened({ ...fighter, escalation_die: 2, ...row("attacks", "a", { weapon_die: 10 }) }, thirteenthAge);
  expect(sheet.attributes()).toMatchObject({
    ac: 21,
    pd: 19,
    hit_points_max: 88,
    recovery: "5d10+6",
    repeating_attacks_a_to_hit: 11,
  });
  expect(sheet.roll("repeating_attacks_a_damage", "es")).toMatchObject({ label: "Daño", notation: "5d10+8" });
});

test("and a monster, whose attack lights its rows", () => {
  const effects = "Natural even hit: Dazed\r\n\r\nNatural 18+: Stunned";
  const sheet = opened(
    { kind: "monster", level: 3, escalation_die: 2, ...row("attacks", "a", { effects }) },
    thirteenthAge,
  );
  expect(sheet.attributes()).toMatchObject({ ac: 19, hit_points_max: 45, repeating_attacks_a_to_hit: 8 });
  const roll = sheet.roll("repeating_attacks_a_attack");
  const state = { ...triggerState(rollCheck(games[roll.game], roll.inputs, { faces: [12] })), ...roll.state };
  const lit = roll.triggers.filter(({ text }) => matchTrigger(text, state).outcome === "full");
  expect(lit.map(({ effect }) => effect)).toEqual(["10 damage", "Dazed"]);
});
