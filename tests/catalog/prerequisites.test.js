import { expect, test } from "vitest";
import { load } from "./support.js";
import { feats, world } from "./world.js";

const hero = {
  ...{ race: "Elf", deity: "Sol", alignment: "LG", region: "North (Coast)", bab: 4, stats: { STR: 14 } },
  ...{ classes: { Knight: 2, Mage: 5, Beast: 1 }, skills: { Climb: 4.5, "Craft (Bows)": 6, "Craft (Rope)": 6 } },
  ...{ domains: ["Sun"], languages: ["Common", "Elven"], weaponProfs: ["Sword", "Knife"], armorTypes: ["Light"] },
  ...{ shieldProfs: ["Targe"], spellsKnown: { Mage: ["Bolt", "Spark"] }, maxSpellLevel: { Mage: 3 } },
  variables: { Luck: 2, "Pool.Ki": 1 },
  ...feats({ Focus: ["Sword", "Bow"], Tough: ["", ""], Nimble: [] }),
};
const ghost = { race: "Elf", templates: ["Ghost", "Giant"] };
const UNKNOWN = "PREAGESET:1,Old";

const CASES = {
  pass: [
    "PREABILITY:2,CATEGORY=FEAT,Focus",
    "PREABILITY:4,CHECKMULT,CATEGORY=feat,TYPE.Combat,Tough",
    "PREABILITY:1,CATEGORY=FEAT,Focus (Bow)",
    "PREABILITY:1,CATEGORY=FEAT,Focus(Sw%)",
    "PREABILITY:2,CATEGORY=FEAT,Focus (TYPE=Martial)",
    "PREABILITY:1,CATEGORY=FEAT,Focus (TYPE=Blade)",
    "PREABILITY:1,CATEGORY=FEAT,Dodge,[Foe]",
    "PREFEAT:1,Nim%",
    "PREVARGTEQ:luck,2,Pool.Ki,1",
    "PREVAREQ:Absent,0",
    "PREVARLT:Luck,STRSCORE",
    `PREMULT:1,[${UNKNOWN}],[PREMULT:2,[PRETOTALAB:4],[!PREALIGN:CE]]`,
    "PREMULT:2,[PREABILITY:1,CHECKMULT,CATEGORY=FEAT,Focus],[PRETOTALAB:9]",
    "PRECLASS:2,Mage=5,Knight=1",
    "PRECLASS:2,TYPE.Base=2",
    "PRECLASS:1,ANY=5",
    "PRECLASS:2,SPELLCASTER=5,SPELLCASTER.Arcane=3",
    "PRESKILL:2,TYPE.Craft=6",
    "PRESKILL:3,Craft (%)=5,Climb=4",
    "PRECSKILL:2,Climb,Scry",
    "PRETEXT:Anything, at all",
    "PRESTAT:2,STR=14,WIS=10",
    "PRESTATLT:1,WIS=11",
    "PRERACE:4,El%,TYPE=PC,RACETYPE=Humanoid,RACESUBTYPE=Fey",
    "PREATT:Q:4",
    "PREPCLEVEL:MIN=7,MAX=7",
    "PRELEVEL:MIN=8",
    "PREALIGN:Deity",
    "PREDEITYALIGN:CE,LG",
    "PREDEITY:3,Sol,PANTHEON.sky,Y",
    "PRESIZEEQ:M",
    "PRESIZELT:Large",
    "PRETYPE:1,Humanoid.PC",
    "PRESPELLTYPE:1,Arcane=2",
    "PRESPELLTYPE:2,Arcane=0,Any=3",
    "PRESPELL:2,Bolt,Dawn",
    "PRESPELLSCHOOL:2,Force=1",
    "PRESPELLCAST:TYPE=Arcane,MEMORIZE=Y",
    "PRECHARACTERTYPE:1,PC",
    "PREWEAPONPROF:4,DEITYWEAPON,Knife,TYPE.Blade",
    "PREPROFWITHARMOR:1,TYPE.Light",
    "PREPROFWITHSHIELD:1,Targe",
    "PREREGION:North",
    "PREDOMAIN:1,ANY",
    "PRELANG:2,ANY",
    "PREMOVE:1,Walk=30",
    "PREHANDSEQ:2",
    "!PRERULE:1,FREEFEATS",
    ["PRERULE:1,FREEFEATS", { houseRules: ["FREEFEATS"] }],
    ["PRECLASS:1,Knight=1", feats({ Nimble: [] })],
    ["PREFACT:1,TEMPLATES,Spooky=true", ghost],
    ["PRETEMPLATE:2,G%", ghost],
    ["PRERACETYPE:Undead", ghost],
    ["PRERACE:1,RACESUBTYPE=Airy,[RACESUBTYPE=Fey]", ghost],
    ["PREBASESIZEEQ:L", ghost],
    ["PREHANDSGTEQ:3  PREMOVE:1,Fly=1", { race: "Sprite" }],
    ["PRESPELLCAST:MEMORIZE=N", { classes: { Priest: 1 } }],
    ["PREDEITY:1,N", {}],
  ],
  fail: [
    "PREABILITY:3,CATEGORY=FEAT,Focus",
    "PREABILITY:1,CATEGORY=Internal,Focus",
    "PREABILITY:1,CATEGORY=Nowhere,Focus",
    "PREABILITY:1,CATEGORY=FEAT,Focus (Whip)",
    "PREABILITY:1,CATEGORY=FEAT,Dodge,[Tough]",
    "PREVARGTEQ:TL,1,Luck,3",
    "PREVARNEQ:Luck,2",
    `PREMULT:2,[${UNKNOWN}],[PRETOTALAB:5]`,
    "PREMULT:2,[PREABILITY:1,CATEGORY=FEAT,Focus],[PRETOTALAB:9]",
    `${UNKNOWN}  PRETOTALAB:5`,
    "PRECLASS:1,Mage=6,SPELLCASTER.Divine=1",
    "PRESKILL:1,Climb=5",
    "PRECSKILL:1,Nothing",
    "PRESTAT:1,STR=15",
    "PREPCLEVEL:MIN=8",
    "PRELEVEL:MAX=7",
    "PREDEITYALIGN:CE",
    "PRESIZEGT:M",
    "PRETYPE:1,Humanoid",
    "PRESPELLTYPE:1,Arcane=4,Divine=0",
    "PRESPELLTYPE:2,Arcane=3",
    "PRESPELL:1,Rot",
    "PRESPELLSCHOOL:2,Force=2",
    "PRESPELLCAST:MEMORIZE=N",
    "PRECHARACTERTYPE:1,NPC",
    "PREWEAPONPROF:1,TYPE.Exotic",
    "PREPROFWITHSHIELD:1,TYPE.Light",
    "PREREGION:Coast",
    "PRELANG:1,Runes",
    "PREMOVE:1,Fly=1",
    ["PREALIGN:LG,CE", {}],
    ["PRERACE:1,RACETYPE=Humanoid", ghost],
    ["PREFACT:1,ABILITIES,Spooky=true", ghost],
    ["PRECLASS:1,SPELLCASTER=1", { classes: { Mage: 1 }, casterLevels: { Mage: 0 } }],
  ],
  undecided: [
    UNKNOWN,
    `!${UNKNOWN}`,
    `PREMULT:2,[${UNKNOWN}],[PRETOTALAB:4]`,
    "PREVARGTEQ:TL,1",
    "PREVARGTEQ:WIS,1",
    "PREVARGTEQ:Luck+1,1",
    'PREVAREQ:skillinfo("RANK","Climb"),0',
    "PRESPELLTYPE:2,Arcane=2",
    "PRETOTALAB:many",
    `${"PREMULT:1,[".repeat(5000)}PRETEXT:x${"]".repeat(5000)}`,
  ],
};

const cases = Object.entries(CASES).flatMap(([verdict, list]) =>
  list
    .map((entry) => (Array.isArray(entry) ? entry : [entry, hero]))
    .map(([cell, character]) => ({ verdict, cell, character })),
);
const catalog = load({
  ...world,
  ABILITY: cases.map(({ cell }, n) => `Case ${n}  CATEGORY:Internal  ${cell}`).join("\n"),
});

test.each(cases.map((entry, n) => ({ ...entry, n })))("$verdict: $cell", ({ verdict, cell, character, n }) => {
  const offered = (qualifier) =>
    catalog.choose(`ABILITY|Internal|${qualifier}[Case ${n}]`, character, { explain: true });
  const [pass, undecided] = [[{ key: `Case ${n}` }], [{ undecided: [cell] }]];
  const expected = { pass: [pass, []], fail: [[], pass], undecided: [undecided, undecided] }[verdict];
  expect([offered("QUALIFIED").options, offered("!QUALIFIED").options]).toMatchObject(expected);
  expect(offered("QUALIFIED").options.some((option) => option.undecided)).toBe(verdict === "undecided");
  expect(offered("QUALIFIED").excluded).toMatchObject(
    verdict === "fail" ? [{ failed: [cell.split("  ").at(-1)] }] : [],
  );
});
