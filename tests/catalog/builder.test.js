import { Catalog, listCampaigns } from "dicewright/catalog";
import { expect, test } from "vitest";
import { guard, realm } from "./realm.js";
import { keys, load, thrown } from "./support.js";

const catalog = load(realm);
const todo = (choices) =>
  catalog.build(choices).todo.map(({ kind, of, left }) => [kind, of, left].filter(Boolean).join(" "));
const [feat, drill] = ["FEAT", "Drill"].map((of) => ({ kind: "ability", of }));

test("a character is made by filling what is to do", () => {
  let choices = { baseStats: { INT: 12 } };
  expect(todo(choices)).toEqual(["race 1", "class 1", "language 1"]);
  choices = catalog.levelUp(catalog.pick(choices, { kind: "race" }, "molefolk"), "Seer");
  expect(todo(choices)).toEqual([
    ...["subclass Seer 1", "template Molefolk 1", "deity 1", "domain 1"],
    ...["ability FEAT 1", "skill 12", "language 1"],
  ]);
  const plainOptions = (slot) =>
    catalog.options(choices, slot).options.filter(({ hidden, chooses }) => !hidden && !chooses);
  const openSlot = () => catalog.build(choices).todo.find((slot) => plainOptions(slot).length > 0);
  for (let slot = openSlot(); slot; slot = openSlot()) choices = catalog.pick(choices, slot, plainOptions(slot)[0].key);
  // Both skills are at their caps.
  expect(todo(choices)).toEqual(["skill 4"]);
  expect(choices).toMatchObject({
    ...{ subclasses: { Seer: "Augur" }, templates: ["Dusky"], deity: "Delver", domains: ["Stone"] },
    ...{ abilities: [{ key: "Thick Skin" }], skills: { Climb: 2, Lore: 4 }, languages: ["Trade"] },
  });
});

test("options say what is hidden, what needs picks and what is out of reach", () => {
  const { options, excluded } = catalog.options({ classes: { Guard: 1 } }, feat);
  expect(options.filter(({ hidden }) => hidden).map(({ key }) => key)).toEqual(["Bookkeeping"]);
  expect(options.filter(({ chooses }) => chooses).map(({ key }) => key)).toEqual(["Focus", "Knack"]);
  expect(excluded.map(({ failed }) => failed.map((tag) => catalog.inWords(tag)))).toEqual([
    ["Poise 4 or more"],
    ["Dexterity 13 or more"],
  ]);
  expect(catalog.choose("ABILITY|FEAT|Bookkeeping").options).toEqual([
    { key: "Bookkeeping", name: "Bookkeeping", kind: "ability", hidden: true },
  ]);
  expect(keys(catalog.options(guard, drill))).toEqual(["Cleave", "Focus"]);
});

test.each([
  [drill, "Focus", ["Club"]],
  [feat, "Hardy", [""]],
  [{ kind: "class" }, "Seer", []],
  [{ kind: "stat" }, "STR", []],
  [{ kind: "skill" }, "Lore", []],
  [{ kind: "language" }, "Trade", []],
])("a pick in %j can be taken back", (slot, key, picks) => {
  const picked = catalog.pick(guard, slot, key, picks);
  const { values, pools, character } = catalog.build(guard);
  expect(catalog.build(picked).character).not.toEqual(character);
  expect(catalog.build(catalog.unpick(picked, slot, key, picks))).toMatchObject({ values, pools });
});

test("an overspent pool is reported", () => {
  const built = catalog.build(catalog.pick(guard, feat, "Knack", "Climb"));
  expect(built.pools.FEAT).toEqual({ total: 2, left: -1 });
  expect(built.diagnostics).toMatchObject([{ code: "POOL_OVERSPENT", message: "`FEAT` is overspent by 1" }]);
});

test("a level brings slots, and takes its increase with it", () => {
  const fourth = catalog.levelUp(guard, "Guard", { hpRoll: 9 });
  expect(todo(fourth)).toContain("stat 1");
  const stronger = catalog.pick(fourth, { kind: "stat" }, "STR");
  expect(catalog.build(stronger).values).toMatchObject({ hp: 41, stats: { STR: 17 } });
  expect(catalog.levelDown(stronger)).toMatchObject(guard);
});

test.each([
  [() => catalog.pick({}, feat, "Cleave"), "UNMET_PREREQUISITE"],
  [() => catalog.pick(guard, drill, "Hardy"), "UNKNOWN_KEY"],
  [() => catalog.pick(guard, drill, "Sidestep"), "TOO_MANY_PICKS"],
  [() => catalog.pick(guard, drill, "Focus", "Pike"), "INVALID_PICK"],
  [() => catalog.pick(guard, { kind: "skill" }, "Climb"), "INVALID_PICK"],
  [() => catalog.pick(guard, { kind: "feat" }, "Hardy"), "INVALID_OPTION"],
  [() => catalog.unpick(guard, feat, "Cleave"), "INVALID_PICK"],
  [() => catalog.levelUp(guard, "Guard", { hpRoll: 11 }), "INVALID_PICK"],
  [() => catalog.levelDown({}), "INVALID_PICK"],
])("%s is refused", (call, code) => {
  expect(thrown(call).code).toBe(code);
});

test("an object and the categories are described", () => {
  expect(catalog.describe("Stance")).toMatchObject({
    ...{ category: "Talent", description: "Hold for [Poise] rounds.", source: { page: "p.7" } },
    ...{ file: "ability.lst", line: 2, tags: { DEFINE: ["Poise|0"] } },
  });
  expect(catalog.describe("Stance", guard).description).toBe("Hold for 6 rounds.");
  expect(catalog.describe("Glimpse").spell).toEqual({ levels: { Seer: 1, Sky: 2 }, schools: ["Divination"] });
  expect(catalog.categories()).toContainEqual({
    key: "Drill",
    name: "Drill",
    plural: "Drills",
    parent: "FEAT",
    hidden: false,
    editable: true,
  });
});

test.each([
  ["PREABILITY:2,CATEGORY=FEAT,Cleave,TYPE.Combat", "Cleave and any Combat feat"],
  [
    "PREMULT:1,[PRETOTALAB:6],[PRESKILL:2,Climb=4,Lore=1]",
    "base attack bonus 6 or more or (4 or more ranks in Climb and 1 or more ranks in Lore)",
  ],
  ["!PRERACE:1,Ogre", "not Ogre"],
  ["PRESIZELTEQ:S", "size Small or less"],
  ["PREDEITY:1,Y", "worships a deity"],
])("%s reads as %s", (tag, words) => {
  expect(catalog.inWords(tag)).toBe(words);
});

test("campaigns are listed with what they need, and one loaded alone names it", () => {
  const files = {
    "core/core.pcc": "CAMPAIGN:The Core\nKEY:Core\nGAMEMODE:Grim\nBOOKTYPE:Core Rules",
    "more/more.pcc": "CAMPAIGN:More\nGAMEMODE:Grim\nPRECAMPAIGN:1,INCLUDES=Core",
    "most/most.pcc": "CAMPAIGN:Most\nGAMEMODE:Grim\nPRECAMPAIGN:1,More\nPRECAMPAIGN:1,BOOKTYPE=Core Rules",
    "core/feats.lst": "",
  };
  expect(
    listCampaigns(files).map(({ name, gameModes, needs, entry }) => [name, gameModes, needs, entry.length]),
  ).toEqual([
    ["More", ["Grim"], ["Core"], 2],
    ["Most", ["Grim"], ["More", "a book of the type Core Rules"], 3],
    ["The Core", ["Grim"], [], 1],
  ]);
  expect(Catalog.load({ entry: "more/more.pcc", files }).diagnostics).toMatchObject([
    { code: "MISSING_CAMPAIGN", message: "`More` needs Core, which is not loaded", line: 3 },
  ]);
});
