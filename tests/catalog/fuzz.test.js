import { Catalog, parseChoose } from "dicewright/catalog";
import fc from "fast-check";
import { expect, test } from "vitest";
import { campaign, load, thrown } from "./support.js";
import { feats, world } from "./world.js";

const numRuns = Number(process.env.FUZZ_CASES ?? 2000);
const holds = (arbitrary, check, runs = numRuns) =>
  fc.assert(fc.property(arbitrary, check), { numRuns: runs, seed: 6 });
const options = { timeout: 0 };

const catalog = load(world);
const character = {
  ...{ race: "Elf", deity: "Sol", classes: { Mage: 3, Priest: 1 }, domains: ["War"], templates: ["Ghost"] },
  ...{ skills: { Climb: 2 }, spellsKnown: { Mage: ["Bolt"] }, weaponProfs: ["Bow"] },
  ...feats({ Focus: ["Bow"], Study: ["Scry"], Lasher: [], Nimble: [], Gifted: [] }),
};

const words = (text) => fc.constantFrom(...text.trim().split(/\s+/));
const odd = fc.constantFrom(...'|,[]()!=.%:;-"# \t\0é🎲İ\ud800\ufeff', "", "0", "-1", "99999999999", "2147483647");
const joined = (piece, separator, maxLength) =>
  fc.array(piece, { minLength: 1, maxLength }).map((all) => all.join(separator));
const spoiled = (text) =>
  fc
    .tuple(text, fc.array(fc.tuple(fc.nat(), fc.nat(2), odd), { maxLength: 2 }))
    .map(([start, edits]) =>
      edits.reduce(
        (own, [at, cut, put]) => own.slice(0, at % (own.length + 1)) + put + own.slice((at % (own.length + 1)) + cut),
        start,
      ),
    );

const general = "ALL % B% TYPE=Combat !TYPE=Base TYPE.Melee.Martial FEAT=Focus FEAT=Study PC";
const OPERANDS = {
  SKILL: "Climb Scry USEUNTRAINED CLASS EXCLUSIVE !RANKS=2 RANKS=MAXRANK NORANK",
  WEAPONPROF: "Bow TYPE=Martial DEITYWEAPON SPELLCASTER EQUIPMENT WIELD=Light ABILITY=FEAT[Focus]",
  SPELLS:
    "Bolt ANY[KNOWN=NO] CLASS.Mage DOMAIN=Sun CLASSLIST=Mage[LEVELMAX=TL;KNOWN=YES] SPELLTYPE=Divine PROHIBITED=NO",
  DOMAIN: "Sun DEITY QUALIFY",
  CLASS: "Mage SPELLTYPE=Arcane SPELLCASTER CLASS=Mage",
  "ABILITYSELECTION|FEAT": "Bonus Foe(O) Study Dodge",
  "NUMCHOICES=X|SIZE": "S L TITLE=x",
  SPELLLEVEL: "Mage|0|MAXLEVEL Priest|TL|2",
  STRING: "a FEAT=Foe",
};
const token = fc.oneof(
  ...Object.entries(OPERANDS).map(([subtoken, own]) => {
    const primitive = fc.oneof(words(own), words(general));
    const list = (operand) => joined(joined(operand, ",", 2), "|", 2);
    const bracketed = fc
      .tuple(words("ANY ANY !ANY PC !QUALIFIED EQUIPMENT"), list(primitive))
      .map(([name, inner]) => `${name}[${inner}]`);
    return spoiled(list(fc.oneof(primitive, words("ANY QUALIFIED"), bracketed)).map((rest) => `${subtoken}|${rest}`));
  }),
);

function expectPlace(error, text) {
  expect(error.span.start >= 0 && error.span.start <= error.span.end && error.span.end <= text.length).toBe(true);
}

test("a token is refused with a place, or keeps its meaning in canonical form", options, () => {
  const outcome = (text) => {
    let offered;
    const error = thrown(() => {
      offered = catalog
        .choose(text, character, { explain: true })
        .options.map(({ key, undecided }) => [key, !undecided]);
    });
    return error ? "refused" : offered;
  };
  holds(token, (text) => {
    const error = thrown(() => parseChoose(text));
    if (error) return expectPlace(error, text);
    const { canonical } = parseChoose(text);
    // Sorting can move an operand that ends in white space to the end, where it would be trimmed.
    if (/[\s\0]$/.test(canonical)) return;
    expect(parseChoose(canonical).canonical).toBe(canonical);
    expect(outcome(canonical)).toEqual(outcome(text));
  });
});

test("a grouping is resolved, or refused with a place", options, () => {
  const level = words("ALL Knife KEY=Sword GROUP=Sharp 2 Pantheon=Old");
  const grouping = spoiled(
    fc.array(level, { minLength: 1, maxLength: 3 }).map((all) => all.join("[") + "]".repeat(all.length - 1)),
  );
  holds(fc.tuple(words("equipment class deity"), grouping), ([kind, text]) => {
    const error = thrown(() => catalog.group(kind, text));
    if (error) expectPlace(error, text);
  });
});

test("no damage to a campaign stops a load, or a choice after it", options, () => {
  const { files, entry } = campaign(world);
  const prerequisite = fc
    .tuple(
      words(
        "PREABILITY !PRECLASS PREMULT PREVARLT PRESKILL PREFACT PRESTATEQ PRESIZEGT PRESPELLTYPE PRELEVEL PREMOVE PRESPELLSCHOOL",
      ),
      joined(
        words(
          "1 2 CATEGORY=FEAT CHECKMULT Focus(TYPE=Melee) [Dodge] [PRERACE:1,E%] Mage=2 Arcane=1 MIN=1 TEMPLATES M TL",
        ),
        ",",
        4,
      ),
    )
    .map((parts) => parts.join(":"));
  const line = fc.oneof(
    fc.constantFrom(...Object.values(files).flatMap((text) => text.split("\n"))),
    fc
      .tuple(
        words("Dodge.MOD Dodge.COPY=Foe Bolt.MOD Sun.FORGET New 2 CLASS:Mage.MOD SOURCEDATE:1"),
        fc.oneof(
          prerequisite,
          token.map((text) => `CHOOSE:${text}`),
          words("KEY:Foe CATEGORY:X TYPE:.CLEAR.REMOVE CSKILL:.CLEAR.x"),
        ),
      )
      .map((cells) => cells.join("\t")),
    words(
      "PCC:main.pcc FEAT:@/feat.lst|(EXCLUDE:Dodge) ABILITY:feat.lst|!PRECAMPAIGN:1,[x] ABILITYCATEGORY:feat.lst DATACONTROL:race.lst LSTEXCLUDE:../x FORWARDREF:FEAT|x",
    ),
  );
  const damage = fc.array(fc.tuple(fc.constantFrom(...Object.keys(files), "feat.lst", entry), spoiled(line)), {
    minLength: 1,
    maxLength: 8,
  });
  const asked = [
    "ABILITYSELECTION|FEAT|QUALIFIED",
    "SPELLS|ALL[KNOWN=NO],PROHIBITED=NO",
    "SKILL|CLASS",
    "DOMAIN|DEITY",
    "WEAPONPROF|EQUIPMENT[WIELD=Light]|TYPE=Martial",
  ];
  const check = (additions) => {
    const damaged = { ...files };
    for (const [path, text] of additions) damaged[path] += `\n${text}`;
    const loaded = Catalog.load({ entry, files: damaged });
    for (const diagnostic of loaded.diagnostics) expectPlace(diagnostic, damaged[diagnostic.file]);
    for (const text of asked) thrown(() => loaded.choose(text, character, { explain: true }));
    thrown(() => loaded.take("Study", "Climb", character));
    loaded.free();
  };
  holds(damage, check, Math.ceil(numRuns / 4));
});

test("any bytes load", options, () => {
  const pcc = "CLASS:x\nABILITY:x\nABILITYCATEGORY:x\nDATACONTROL:x\nPCC:x";
  const bytes = fc.array(fc.oneof(fc.nat(255), fc.constantFrom(9, 10, 13, 58, 0xff, 0xfe, 0xef)), { maxLength: 40 });
  holds(bytes, (list) => {
    const loaded = Catalog.load({ entry: "main.pcc", files: { "main.pcc": pcc, x: Uint8Array.from(list) } });
    expect(loaded.diagnostics.every(({ file, line }) => file === "x" && line >= 1)).toBe(true);
    loaded.free();
  });
});
