import { readFileSync } from "node:fs";
import { gurps, importCharacter, Sheet } from "dicewright/sheet";
import { describe, expect, test } from "vitest";
import { corpusLines, corpusPath, hasCorpus } from "../support/corpus.ts";

const read = (path) => readFileSync(corpusPath(`sheet/${path}`), "utf8");

describe.skipIf(!hasCorpus)("the corpus", () => {
  test.for(hasCorpus ? JSON.parse(read("scenarios.json")) : [])("$name", ({ attrs, steps }) => {
    const sheet = new Sheet(gurps, attrs);
    for (const step of steps) {
      if (step.open) sheet.open();
      else if (step.set) sheet.set(step.set);
      else sheet.removeRow(step.removeRow);

      const text = (name) => String(sheet.get(name) ?? "");
      for (const [name, value] of Object.entries(step.expect ?? {})) expect(text(name), name).toBe(value);
      for (const name of step.expectNonEmpty ?? []) expect(text(name), name).not.toBe("");
      for (const name of step.expectEmpty ?? []) expect(text(name), name).toBe("");
    }
  });

  test("every level is the one that GCS saved", () => {
    const lines = corpusLines("sheet/levels.jsonl");
    const sheet = new Sheet(gurps);
    const levels = lines.map(({ attribute, difficulty, points, bonus }) => {
      sheet.set({
        dexterity_mod: attribute - 10,
        repeating_skills_a_difficulty: difficulty,
        repeating_skills_a_points: points,
        repeating_skills_a_bonus: bonus,
      });
      return sheet.get("repeating_skills_a_level");
    });
    expect(levels).toHaveLength(376);
    expect(levels).toEqual(lines.map(({ level }) => level));
  });

  test.for([
    ["gargoyle", 7],
    ["artillery-mage", 33],
  ])("%s imports with the %i levels that its exporter recorded", ([name, count]) => {
    const text = read(`characters/${name}.json`);
    const sheet = new Sheet(gurps, importCharacter(text));
    sheet.open();
    const column = (section, field) =>
      sheet.rows(section).map((id) => sheet.get(`repeating_${section}_${id}_${field}`));
    const { RepeatingSkills, RepeatingSpells, RepeatingMelee, HitPoints } = JSON.parse(text);

    const levels = [...column("skills", "level"), ...column("spells", "level")];
    expect(levels).toHaveLength(count);
    expect(levels).toEqual([...RepeatingSkills, ...RepeatingSpells].map((row) => row.Skill));
    expect(column("melee", "skill")).toEqual(RepeatingMelee.map((row) => row.Skill));
    expect(sheet.get("hit_points_max")).toBe(HitPoints);
  });
});
