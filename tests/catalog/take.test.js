import { expect, test } from "vitest";
import { keys, load, thrown } from "./support.js";
import { feats, world } from "./world.js";

const catalog = load(world);

test("the next choice sees what was taken, and the character that was given is unchanged", () => {
  const before = Object.freeze({ weaponProfs: Object.freeze(["Knife"]) });
  expect(catalog.take("Training", ["bow"], before)).toEqual({
    character: { weaponProfs: ["Knife", "Bow"], abilities: [{ key: "Training", category: "FEAT", choices: ["Bow"] }] },
    notApplied: [],
    diagnostics: [],
  });
  const { character } = catalog.take("Training", "Bow", before);
  expect(keys(catalog.choose("Focus", character))).toEqual(["Bow", "Knife"]);
  expect(keys(catalog.choose("Training", character))).toEqual(["Sword"]);
  expect(keys(catalog.choose("WEAPONPROF|FEAT=Training", character))).toEqual(["Bow"]);
  expect(catalog.take("Training", "Sword", character).character.abilities).toMatchObject([
    { choices: ["Bow", "Sword"] },
  ]);
});

test.each([
  [
    "Study",
    ["Climb", "Climb"],
    { skills: { climb: 1 } },
    { skills: { climb: 4 }, classSkills: ["Climb"] },
    ["BONUS:SKILLRANK|LIST|TL"],
  ],
  [
    "Tongues",
    ["Runes"],
    { variables: { Gift: 1 } },
    { languages: ["Runes"] },
    ["AUTO:LANG|%LIST|Common", "AUTO:LANG|%LIST|PREALIGN:CE"],
  ],
  ["Kit", ["Knife"], {}, { equipment: [{ key: "Knife" }] }, []],
  ["Focus", ["Bow"], { weaponProfs: ["Bow"] }, feats({ Focus: ["Bow"] }), ["BONUS:WEAPONPROF=%LIST|TOHIT|1"]],
  ["Tough", [], feats({ Tough: [""] }), feats({ Tough: ["", ""] }), []],
  ["Motto", [" Never again "], {}, feats({ Motto: ["Never again"] }), []],
  [
    "Human",
    ["Scry"],
    {},
    { race: "Human", classSkills: ["Scry"], selections: [{ kind: "race", key: "Human", choices: ["Scry"] }] },
    [],
  ],
])("taking %s with %j", (key, picks, before, character, notApplied) => {
  expect(catalog.take(key, picks, before)).toMatchObject({ character, notApplied, diagnostics: [] });
});

test.each([
  ["Training", ["Whip"], {}, "INVALID_PICK"],
  ["Training", [], {}, "INVALID_PICK"],
  ["Training", ["Swrod"], {}, "INVALID_PICK", "Did you mean `Sword`?"],
  ["Bonus", ["Dodge"], {}, "INVALID_PICK", "The character fails `PRESTAT:1,STR=13`."],
  ["Motto", [" "], {}, "INVALID_PICK"],
  ["Foe", ["Orc", "orc"], {}, "REPEATED_PICK"],
  ["Foe", ["Orc"], feats({ Foe: ["Orc"] }), "REPEATED_PICK"],
  ["Tough", [], feats({ Tough: ["", ""] }), "TOO_MANY_PICKS"],
  ["Tongues", ["Runes", "Elven"], { variables: { Gift: 1 } }, "TOO_MANY_PICKS"],
  ["Dodge", [], feats({ Dodge: [] }), "TOO_MANY_PICKS"],
  ["Dodge", ["x"], {}, "NOTHING_TO_CHOOSE"],
  [{ kind: "spell", key: "Bolt" }, [], {}, "NOTHING_TO_CHOOSE"],
  ["Nothing", [], {}, "UNKNOWN_KEY"],
])("taking %j with %j is refused", (object, picks, character, code, hint) => {
  expect(thrown(() => catalog.take(object, picks, character))).toMatchObject({ code, ...(hint && { hint }) });
});

test("a prerequisite of the object itself draws a warning", () => {
  const expected = { character: { abilities: [{ key: "Dodge" }] }, diagnostics: [{ code: "UNMET_PREREQUISITE" }] };
  expect(catalog.take("Dodge")).toMatchObject(expected);
});

test("the caller's own fields are kept", () => {
  const before = JSON.parse(
    '{"name":"Ada","deity":null,"notes":[],"variables":{"__proto__":1},"abilities":[{"key":"Foe","id":7}]}',
  );
  const { character } = catalog.take("Foe", "Imp", before);
  expect(JSON.stringify(character)).toBe(JSON.stringify(before).replace('"id":7', '"id":7,"choices":["Imp"]'));
});
