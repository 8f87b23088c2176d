import { parseChoose } from "dicewright/catalog";
import { describe, expect, test } from "vitest";
import { keys, load, thrown } from "./support.js";
import { feats, world } from "./world.js";

const catalog = load(world);
const mage = { classes: { Mage: 5 }, spellsKnown: { Mage: ["Bolt"], Priest: ["Rot"] }, maxSpellLevel: { Mage: 1 } };
const knight = { classes: { Knight: 1 }, skills: { Climb: 4, Scry: 2, Listen: 3.5 } };
const packed = { equipment: [{ key: "Knife", equipped: true }, { key: "Bow" }, { key: "Mail", carried: false }] };

test("the test campaign is sound", () => {
  expect(catalog.diagnostics).toEqual([]);
});

test.each([
  ["DEITY|ALIGN=lg", {}, "Sol"],
  ["DEITY|PANTHEON=Old", {}, "Nyx, Sol"],
  ["DEITY|!PC[Pantheon=Old]", { deity: "sol" }, "Nyx"],
  ["DOMAIN|DEITY", { deity: "Sol" }, "Sun"],
  ["DOMAIN|DEITY", { deity: "Sol", alignment: "LG" }, "Sun, War"],
  ["DOMAIN|QUALIFY", { domains: ["Sun"] }, "War"],
  ["LANGUAGE|LANGBONUS", { race: "Sprite" }, "Common, Elven"],
  ["RACE|RACESUBTYPE=fey|BASESIZE=S", {}, "Elf, Sprite"],
  ["RACE|BASESIZE=M,RACETYPE=humanoid", {}, "Elf"],
  ["CLASS|SpellType=Divine", {}, "Priest"],
  ["CLASS|!PC[SPELLCASTER]", mage, "Priest"],
  ["CLASS|CLASS=mage", {}, ""],
  ["SIZE|S|L", {}, "L, S"],
  ["SKILL|CLASS", knight, "Climb, Listen"],
  ["SKILL|CLASS", { ...mage, domains: ["Sun"] }, "Craft (Bows), Craft (Rope), Scry"],
  ["SKILL|CLASS", { ...mage, ...feats({ Study: ["Climb"] }), classSkills: ["Listen"] }, "Climb, Listen, Scry"],
  ["SKILL|CROSSCLASS", knight, "Craft (Bows), Craft (Rope)"],
  ["SKILL|EXCLUSIVE", knight, "Scry"],
  ["SKILL|EXCLUSIVE", mage, ""],
  ["SKILL|EXCLUSIVE,CLASS", { classes: { Knight: 1, Mage: 1 } }, "Scry"],
  ["SKILL|CROSSCLASS[Scry]|EXCLUSIVE[Climb]", { ...knight, ...feats({ Lasher: [] }) }, "Scry"],
  ["SKILL|RANKS=MAXRANK", knight, "Climb, Scry"],
  ["SKILL|NORANK,USEUNTRAINED", knight, "Craft (Bows), Craft (Rope)"],
  ["WEAPONPROF|DEITYWEAPON", { deity: "Sol" }, "Bow, Sword"],
  ["WEAPONPROF|TYPE=Martial", feats({ Lasher: [] }), "Bow, Sword, Whip"],
  ["WEAPONPROF|TYPE=Melee", feats({ Lasher: [] }), "Knife, Sword"],
  ["WEAPONPROF|TYPE.Martial", feats({ Lasher: [] }), "Bow, Sword"],
  ["WEAPONPROF|SPELLCASTER", mage, "Bow, Knife, Sword, Unarmed Strike, Whip"],
  ["WEAPONPROF|SPELLCASTER", knight, ""],
  ["WEAPONPROF|PC[FEAT=Training]", { ...feats({ Training: ["Bow", "Sword"] }), weaponProfs: ["Bow"] }, "Bow"],
  ["WEAPONPROF|EQUIPMENT[TYPE=Blade,WIELD=2 Handed]", {}, "Sword"],
  ["WEAPONPROF|EQUIPMENT[FEAT=Kit]", feats({ Kit: ["Huge Sword"] }), "Sword"],
  ["ARMORPROF|EQUIPMENT", {}, "Mail"],
  ["SHIELDPROF|EQUIPMENT[TYPE=Heavy]", {}, "Targe"],
  ["EQUIPMENT|WIELD=Light", {}, "Knife, Stick"],
  ["EQUIPMENT|WIELD=OneHanded", {}, "Knife, Stick, Sword, Whip"],
  ["EQUIPMENT|WIELD=2 Handed", {}, "Bow, Huge Sword"],
  ["EQUIPMENT|WIELD=2 Handed", { race: "Sprite" }, "Bow, Sword"],
  ["EQUIPMENT|WIELD=light", { race: "Sprite", size: "L" }, "Stick, Sword"],
  ["EQUIPMENT|CARRIED,!EQUIPPED", packed, "Bow"],
  ["SPELL|CLASSLIST=Priest", {}, "Dawn, Rot, Spark, Ward"],
  ["SPELLS|CLASSLIST=Mage[LEVELMIN=3;LEVELMAX=4]", {}, "Bolt"],
  ["SPELLS|CLASS.Mage[LEVELMIN=Least]", { variables: { LEAST: 4 } }, "Greater Bolt"],
  ["SPELLS|CLASSLIST=Mage[KNOWN=YES]", mage, "Bolt"],
  ["SPELLS|CLASSLIST=Mage[KNOWN=YES]", { classes: { Mimic: 1 }, spellsKnown: { Mimic: ["Rot"] } }, "Rot"],
  ["SPELLS|DOMAIN=Sun|DOMAINLIST=War", { domains: ["War"] }, "Dawn"],
  ["SPELLS|SPELLTYPE=divine", { classes: { Priest: 1 } }, "Rot, Spark, Ward"],
  [
    "SPELLS|SPELLTYPE=Divine[LEVELMIN=2]",
    { race: "Elf", classes: { Priest: 1 }, domains: ["War"] },
    "Bolt, Dawn, Ward",
  ],
  ["SPELLS|ANY[LEVELMAX=1]", {}, "Dawn, Rot, Spark"],
  ["SPELLS|ANY[SUBSCHOOL=Glow|DESCRIPTOR=Evil|DESCRIPTOR=fire]", {}, "Dawn, Rot"],
  ["SPELLS|PROHIBITED=YES", { classes: { Mage: 1 }, variables: { Ban: 1 } }, "Rot, Ward"],
  ["SPELLS|PROHIBITED=NO,DESCRIPTOR=Evil", { classes: { Priest: 1 } }, "Rot"],
  ["SPELLS|PROHIBITED=NO,DESCRIPTOR=Evil", { classes: { Priest: 1 }, houseRules: ["PROHIBITSPELLS"] }, ""],
  ["SPELLLEVEL|SPELLCASTER|1|MAXLEVEL+1|Mage|2|2", mage, "CLASS.Mage;LEVEL.1, CLASS.Mage;LEVEL.2"],
  ["STRING|b|a|b|TITLE=x|FEAT=Foe", feats({ Foe: ["Orc", "a\tb"] }), "Orc, TITLE=x, a, a\tb, b"],
  ["ABILITY|FEAT|QUALIFIED[Dodge]", feats({ Gifted: [] }), "Dodge"],
  ["ABILITYSELECTION|FEAT|Tough|Foe|Motto", {}, "Foe (Imp), Foe (Orc), Tough"],
  ["FEATSELECTION|Study (Craft (B))|Study (Li)|Foe (O)|Foe", {}, "Foe (Imp), Foe (Orc), Study (Listen)"],
  ["ABILITYSELECTION|FEAT|FEAT=Bonus", feats({ Bonus: ["Foe (Imp)"] }), "Foe (Imp)"],
])("%s for %j", (token, character, expected) => {
  expect(keys(catalog.choose(token, character)).join(", ")).toBe(expected);
  expect(keys(catalog.choose(parseChoose(token).canonical, character)).join(", ")).toBe(expected);
});

test("spell ALL can mean the character's lists", () => {
  expect(keys(catalog.choose("SPELLS|ALL[LEVELMAX=1]", mage, { spellLists: "character" }))).toEqual(["Spark"]);
});

test("an object's CHOOSE is found by its key or its name", () => {
  const expected = { title: "A weapon", options: [{ key: "Bow", name: "Bow", kind: "weaponProf" }], diagnostics: [] };
  for (const subject of ["focus", { key: "Focus" }, { key: "Focus", kind: "ability", category: "FEAT" }]) {
    expect(catalog.choose(subject, { weaponProfs: ["Bow"] })).toEqual(expected);
  }
  expect(catalog.choose({ key: "Human", kind: "race" }).options).toHaveLength(5);
  expect(catalog.choose("Motto")).toEqual({ freeText: true, options: [], diagnostics: [] });
  expect(catalog.choose("PCSTAT|STR").options).toEqual([{ key: "STR", name: "Strength", kind: "stat" }]);
  expect(thrown(() => catalog.choose("Dodge")).code).toBe("NOTHING_TO_CHOOSE");
  expect(thrown(() => catalog.choose({ key: "Focsu" }))).toMatchObject({
    code: "UNKNOWN_KEY",
    hint: "Did you mean `Focus`?",
  });
});

test("an ability that offers itself is left out, with a warning", () => {
  const choice = catalog.choose("ABILITYSELECTION|FEAT|Bonus");
  expect([keys(choice), choice.diagnostics.map(({ code }) => code)]).toEqual([
    ["Bonus (Foe (Imp))", "Bonus (Foe (Orc))"],
    ["CHOICE_CYCLE"],
  ]);
});

test("a key of the character's that the catalog lacks draws a warning", () => {
  const expected = [{ severity: "warning", code: "UNKNOWN_KEY", hint: "Did you mean `Knight`?" }];
  expect(catalog.choose("CLASS|PC", { classes: { Night: 1 } })).toMatchObject({ options: [], diagnostics: expected });
  expect(catalog.choose("CLASS|PC", { spellbooks: { Innate: ["Blot"] } }).diagnostics).toMatchObject([
    { hint: "Did you mean `Bolt`?" },
  ]);
  expect(load({ SKILL: "Climb" }).choose("SKILL|ALL", { race: "Elf" }).diagnostics).toEqual([]);
});

test.each([
  ["SKILL|PC", "no such qualifier"],
  ["DOMAIN|PC[QUALIFIED]", "inside brackets"],
  ["LANG|!Elven", "take `!`"],
])("%s is an unknown key, and the hint says why", (token, words) => {
  expect(thrown(() => catalog.choose(token))).toMatchObject({
    code: "UNKNOWN_KEY",
    hint: expect.stringContaining(words),
  });
});

describe("what can't be decided is marked", () => {
  const marks = (token, character) =>
    catalog.choose(token, character).options.map(({ key, undecided }) => [key, undecided]);

  test("on the options", () => {
    expect(marks("DOMAIN|DEITY", { deity: "Nyx" })).toEqual([["War", ["PREAGESET:1,Old"]]]);
    expect(marks("DOMAIN|DEITY|War", { deity: "Nyx" })).toEqual([["War", undefined]]);
    expect(marks("SPELLS|DOMAINLIST=Sun[LEVELMAX=ceil(TL/2)]")).toEqual([["Dawn", ["LEVELMAX=ceil(TL/2)"]]]);
    expect(marks("SPELLS|DOMAINLIST=Sun[LEVELMAX=ceil(TL/2)]", { variables: { "ceil(TL/2)": 0 } })).toEqual([]);
    expect(marks("SPELLS|SPELLTYPE=Arcane[LEVELMAX=0]", { classes: { Dabbler: 1 } })).toEqual([
      ["Spark", ["SPELLLIST:1|Mage|Priest"]],
    ]);
    expect(marks("SPELLLEVEL|Mage|9|CL", mage)).toEqual([["CLASS.Mage;LEVEL.9", ["CL"]]]);
  });

  test("or in a warning, for NUMCHOICES", () => {
    expect(catalog.choose("Tongues", { variables: { Gift: 2 } }).numChoices).toBe(2);
    const choice = catalog.choose("NUMCHOICES=WIS+2|NOCHOICE");
    expect([choice.numChoices, choice.diagnostics[0].code]).toEqual([undefined, "UNDECIDED_FORMULA"]);
  });
});

describe("groupings", () => {
  test.each([
    ["equipment", "GROUP=Sharp", "Knife, Sword, Huge Sword"],
    ["equipment", "GROUP=sharp", ""],
    ["equipment", "Sword", "Sword"],
    ["equipment", "KEY=sword", ""],
    ["equipment", "GROUP=Sharp[ALL]", "Knife 1, Sword 1, Huge Sword 1, Huge Sword 2"],
    ["equipment", "ALL[GROUP=Pommel]", "Huge Sword 2"],
    ["equipment", "Knife[1]", "Knife 1"],
    ["deity", "Pantheon=Sky", "Sol"],
    ["domain", "ALL", "Sun, War"],
  ])("%s %s", (kind, grouping, expected) => {
    expect(
      catalog
        .group(kind, grouping)
        .map(({ key, part = "" }) => `${key} ${part}`.trim())
        .join(", "),
    ).toBe(expected);
  });

  test.each(["", "ALL=x", "KEY=", "TYPE=Blade", "Pantheon=Sky", "a|b", "a,b", "a[b", "a]", "a[]"])(
    "%j is refused",
    (grouping) => {
      expect(thrown(() => catalog.group("equipment", grouping))).toMatchObject({ code: "INVALID_GROUPING", span: {} });
    },
  );
});
