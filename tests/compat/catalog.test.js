// What later releases must keep. Add to these lists freely; don't change or remove an entry.
import { readFileSync } from "node:fs";
import * as entry from "dicewright/catalog";
import { expect, test } from "vitest";
import { realm } from "../catalog/realm.js";
import { keys, load, thrown } from "../catalog/support.js";
import { world } from "../catalog/world.js";
import { cli } from "../support/cli.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const including = (words) => expect.arrayContaining(words.trim().split(/\s+/));
const catalog = load(world);

test("exports and methods", () => {
  expect(Object.keys(entry)).toEqual(
    including("default Catalog DicewrightError parseChoose campaignsOf listCampaigns"),
  );
  expect(Object.getOwnPropertyNames(entry.Catalog)).toEqual(including("load loadAsync fetch"));
  expect(Object.getOwnPropertyNames(entry.Catalog.prototype)).toEqual(
    including(`choose take list group free readCharacter build explain options pick unpick levelUp levelDown describe
      categories inWords`),
  );
});

test("kinds", () => {
  const kinds = `ability alignment armorProf class deity domain equipment language race save school shieldProf size skill
    spell stat template weaponProf`;
  expect(kinds.split(/\s+/).filter((kind) => thrown(() => catalog.list(kind)))).toEqual([]);
});

test("codes", () => {
  expect(read("../../crates/core/src/catalog/codes.rs").match(/(?<=^ +)[A-Z_]+(?=,)/gm)).toEqual(
    including(`
      MISSING_FILE UNREADABLE_FILE PATH_OUTSIDE_ROOT INCLUDE_CYCLE FILE_ENCODING MALFORMED_LINE MALFORMED_TAG
      SUSPICIOUS_KEY MISSING_TARGET MISSING_CATEGORY MISPLACED_CHOOSE MULT_MISMATCH CHOOSE_SYNTAX UNKNOWN_SUBTOKEN
      INVALID_OPERAND INVALID_COMBINATION DUPLICATE_OPERAND OLD_SPELLING UNKNOWN_KEY UNKNOWN_CATEGORY EMPTY_TYPE
      WRONG_CHOICE_KIND CHOICE_CYCLE UNDECIDED_FORMULA NOTHING_TO_CHOOSE INVALID_PICK TOO_MANY_PICKS REPEATED_PICK
      UNMET_PREREQUISITE INVALID_GROUPING INVALID_CHARACTER CATALOG_LIMIT`),
  );
});

test.each([
  ["check", "--data --vendor --homebrew --json"],
  ["choose", "--character --with --spell-lists --explain --data --vendor --homebrew --json"],
])("the flags of catalog %s", (command, flags) => {
  expect(cli("catalog", command, "--help").stdout.match(/--[a-z-]+/g)).toEqual(including(flags));
});

test("every field of a stored character is still read", () => {
  const character = JSON.parse(read("./fixtures/catalog/character-1.json"));
  const prerequisites = `PRERACE:1,Elf  PREDEITY:1,Sol  PREALIGN:LG  PRECLASS:2,Mage=5,SPELLCASTER=6  PRESKILL:1,Climb=4
    PREVAREQ:Gift,2  PRESTAT:1,STR=14  PRETOTALAB:2  PREFEAT:1,Focus (Bow)  PRELANG:1,Common  PREDOMAIN:1,Sun
    PRETEMPLATE:1,Ghost  PREWEAPONPROF:1,Bow  PREPROFWITHARMOR:2,Mail,TYPE.Heavy  PREPROFWITHSHIELD:2,Targe,TYPE.Light
    PRECSKILL:2,Climb,Listen  PRESPELL:2,Bolt,Spark  PRESPELLTYPE:1,Arcane=2  PRESIZEEQ:L  PREHANDSEQ:3  PREMOVE:1,Swim=20
    PREREGION:North  PRECHARACTERTYPE:1,NPC  PRERULE:1,PROHIBITSPELLS`.replaceAll("\n", "");
  const probing = load({
    ...world,
    RACE: `${world.RACE}\nElf.MOD  CSKILL:LIST`,
    ABILITY: `Probe  CATEGORY:Internal  ${prerequisites}`,
  });
  expect(probing.choose("ABILITY|Internal|QUALIFIED", character, { explain: true })).toEqual({
    options: [{ key: "Probe", name: "Probe", kind: "ability" }],
    excluded: [],
    diagnostics: [],
  });
  expect(keys(catalog.choose("EQUIPMENT|EQUIPPED,CARRIED", character))).toEqual(["Knife"]);
  expect(keys(catalog.choose("SKILL|RANKS=MAXRANK", { ...character, classSkills: [] }))).toEqual(["Climb"]);
});

test("stored choices build the same character", () => {
  const { values, diagnostics } = load(realm).build(JSON.parse(read("./fixtures/catalog/choices-1.json")));
  expect(diagnostics).toEqual([]);
  expect(values).toMatchObject({
    level: 3,
    bab: 3,
    hp: 30,
    saves: { Grit: 6, Wits: 1 },
    skills: { Climb: 11, Lore: 2 },
  });
});
