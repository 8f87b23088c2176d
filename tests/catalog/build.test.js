import { evaluate } from "dicewright";
import { Catalog } from "dicewright/catalog";
import { describe, expect, test, vi } from "vitest";
import { guard, realm } from "./realm.js";
import { campaign, keys, load, thrown } from "./support.js";

const catalog = load(realm);
const codes = ({ diagnostics }) => diagnostics.map(({ code }) => code);

/** Builds a level 5 guard whose race has these tags. */
const withTags = (tags, feats = "") =>
  load({ ...realm, RACE: `R  ${tags}`, FEAT: feats }).build({
    race: "R",
    classes: { Guard: 5 },
    baseStats: { STR: 17 },
  });

test("the sample game loads without a word", () => {
  expect(catalog.diagnostics).toEqual([]);
});

describe("a build", () => {
  const built = catalog.build(guard);

  test("works out the values", () => {
    expect(built.diagnostics).toEqual([]);
    expect(built.values).toMatchObject({
      ...{ level: 3, bab: 3, size: "S", hp: 21 + 3 * 2 + 3, initiative: 2 },
      stats: { STR: 16, DEX: 14, CON: 14, INT: 10 },
      saves: { Grit: 3 + 2 + 1, Wits: 1 },
      ac: { total: 16, touch: 14, flatFooted: 13 },
      move: { Walk: 20, Burrow: 5 },
      skills: { Climb: 6 + 3 + 2, Lore: 2 },
      variables: { INITCOMP: 2, Poise: 6 },
    });
    expect(built.pools).toEqual({ FEAT: { total: 2, left: 0 }, Drill: { total: 2, left: 1 } });
    expect(built.skillPoints).toEqual({ total: 12, left: 2 });
  });

  test("gives a character that choose accepts, also after JSON", () => {
    const character = JSON.parse(JSON.stringify(built.character));
    expect(keys(catalog.choose("ABILITY|Drill|QUALIFIED,!PC", character))).toEqual(["Cleave", "Focus"]);
    expect(keys(catalog.choose("Focus", character))).toEqual(["Club", "Sling", "Unarmed Strike"]);
    expect(catalog.choose("NUMCHOICES=TL+Poise|SKILL|ALL", character)).toMatchObject({
      numChoices: 9,
      diagnostics: [],
    });
  });

  test("gives values that a roll can read", () => {
    expect(evaluate("@saves.Grit + @statMods.STR", { context: built.values }).total).toBe(9);
  });

  test.each(["hp", "ac.flatFooted", "saves.Grit", "skills.Climb", "stats.CON", "move.Walk", "variables.Poise", "bab"])(
    "explains %s by parts that add up",
    (path) => {
      const { value, parts } = catalog.explain(guard, path);
      expect(value).toBe(path.split(".").reduce((own, key) => own[key], built.values));
      expect(parts.filter(({ applied }) => applied).reduce((sum, part) => sum + part.value, 0)).toBe(value);
    },
  );

  test("explains a bonus that does not stack, down to its line", () => {
    expect(catalog.explain(guard, "ac.total").parts).toContainEqual({
      ...{ label: "Tough Hide", value: 1, type: "NaturalArmor", applied: false },
      ...{ tag: "BONUS:COMBAT|AC|1|TYPE=NaturalArmor", file: "ability.lst", line: 1 },
    });
    expect(thrown(() => catalog.explain(guard, "variables.Pose"))).toMatchObject({ hint: "Did you mean `Poise`?" });
  });

  test("does not depend on the order of files or lines", () => {
    const backwards = (tag, text) =>
      ["ABILITY", "SKILL", "TEMPLATE"].includes(tag) ? text.split("\n").reverse().join("\n") : text;
    const reversed = Object.entries(realm).map(([tag, text]) => [tag, backwards(tag, text)]);
    expect(load(Object.fromEntries(reversed.reverse())).build(guard)).toEqual(built);
  });

  test("follows a change of size, a subclass and a monster's hit dice", () => {
    expect(catalog.build({ ...guard, templates: ["Grown"] }).values).toMatchObject({
      size: "M",
      ac: { total: 15 },
      move: { Walk: 30 },
    });
    expect(catalog.build({ classes: { Seer: 1 }, subclasses: { Seer: "Augur" } }).character.languages).toEqual([
      "Runes",
    ]);
    expect(catalog.build({ race: "Ogre" }).values).toMatchObject({ level: 2, hp: 8 + 5 });
  });

  test.each([
    [{ classes: { Seer: 3 }, baseStats: { INT: 12 } }, 3, 2],
    [{ classes: { Seer: 3 }, baseStats: { INT: 11 } }, 3, 1],
    [{ classes: { Seer: 2, Adept: 1 }, spellcasterLevels: { Seer: 1 }, baseStats: { INT: 12 } }, 3, 2],
  ])("casts by its table and its stat: %j", (choices, casterLevel, spellLevel) => {
    expect(catalog.build(choices).values).toMatchObject({
      casterLevels: { Seer: casterLevel },
      maxSpellLevel: { Seer: spellLevel },
    });
  });

  test("takes its rules from the game mode", () => {
    const source = campaign(realm);
    source.files["main.pcc"] += "\nGAMEMODE:Grim";
    const system = {
      "gameModes/Grim/miscinfo.lst":
        "BONUSSTACKS:NaturalArmor\nBONUSFEATLEVELSTARTINTERVAL:2|1\nACTYPE:Total\tADD:TOTAL",
      "gameModes/Grim/codeControl.lst": "INITIATIVE:Init",
    };
    const grim = Catalog.load({ ...source, system });
    expect(grim.gameMode).toBe("Grim");
    expect(grim.build(guard)).toMatchObject({
      values: { ac: { total: 17 }, initiative: null },
      pools: { FEAT: { total: 2 } },
    });
    expect(codes(Catalog.load({ ...source, system: {} }))).toEqual(["MISSING_FILE"]);
  });

  test("builds around what the catalog lacks, and says what it leaves out", () => {
    const choices = { ...guard, deity: "Delvr", equipment: ["Pike"], baseStat: {} };
    const { values, diagnostics, notApplied } = catalog.build(choices);
    expect(values).toEqual(built.values);
    expect(notApplied).toEqual(["equipment: Pike"]);
    expect(diagnostics.map(({ code, hint }) => [code, hint])).toEqual([
      ["UNKNOWN_KEY", "Did you mean `Delver`?"],
      ["NOT_APPLIED", undefined],
      ["UNKNOWN_FIELD", "Did you mean `baseStats`?"],
    ]);
  });

  test.each([
    [{ classes: { Guard: 1.5 } }, "INVALID_CHARACTER"],
    [{ classes: { Guard: 1e9 } }, "CATALOG_LIMIT"],
    [{ baseStats: { STR: Number.NaN } }, "INVALID_CHARACTER"],
    [{ abilities: ["Cleave"] }, "INVALID_OPTION"],
  ])("refuses %j", (choices, code) => {
    expect(thrown(() => catalog.build(choices)).code).toBe(code);
  });
});

test.each([
  ["1+2*3-4/8", 6.5],
  ["-2^2+7%4", -1],
  ["max(1,min(TL,4),2)+ceil(0.2)+abs(-1)", 6],
  ["if(TL>=5&&!(STR==2)||0,10,20)", 10],
  ["STRSCORE+STR+STRSCORE.BASE", 37],
  ['classlevel("Guard")+var("CL=Guard")+classlevel("TYPE=Monster")', 10],
  ['count("ABILITIES","CATEGORY=Talent")+var("COUNT[CLASSES]")', 2],
  ['skillinfo("TOTAL","Climb")+var("SKILL.Climb.MISC")', 3],
  ["BAB+SIZE+HD", 6],
  ["0.1*30", 3],
  // PCGen's older evaluator takes over, and goes from left to right.
  ["1+CL=Guard*2", 12],
  ["2+Undefined*3", 6],
])("the formula %s is %d", (formula, value) => {
  expect(withTags(`DEFINE:X|${formula}`).values.variables.X).toBe(value);
});

test.each([
  [["1", "2"], 3],
  [["1|TYPE=Luck", "2|TYPE=luck"], 2],
  [["1|TYPE=Dodge", "2|TYPE=Dodge"], 3],
  [["2|TYPE=Luck", "-1|TYPE=Luck", "-1|TYPE=Luck"], 0],
  [["2|TYPE=Luck", "1|TYPE=Luck.STACK"], 3],
  [["3|TYPE=Luck", "2|TYPE=Luck.REPLACE", "2|TYPE=Luck.REPLACE"], 4],
  [["3/2", "3/2"], 2],
  [["1|PRELEVEL:MIN=6", "2|PRELEVEL:MIN=5|TYPE=Luck", "1|TYPE=Luck"], 2],
])("the bonuses %j make %d", (bonuses, total) => {
  const tags = bonuses.map((bonus) => `BONUS:VAR|X|${bonus}`).join("  ");
  expect(withTags(`DEFINE:X|0  ${tags}`).values.variables.X).toBe(total);
});

describe("what can't be worked out", () => {
  test.each(["1+", "frob(2)", "1/0", "X+1", "WEAPON.0.DAMAGE", `${"(".repeat(99)}1${")".repeat(99)}`])(
    "%s leaves all that depends on it undecided",
    (formula) => {
      const tags = `DEFINE:X|${formula}  BONUS:SAVE|Wits|X  ABILITY:FEAT|AUTOMATIC|Hardy|PREVARGT:X,0`;
      const { values, diagnostics, character } = withTags(tags);
      expect(values).toMatchObject({ variables: { X: null }, saves: { Wits: null, Grit: 4 }, hp: null, bab: 5 });
      expect(character.undecided).toEqual([{ key: "Hardy", kind: "ability", category: "FEAT" }]);
      expect(diagnostics).toContainEqual(
        expect.objectContaining({ code: "UNDECIDED_FORMULA", file: "race.lst", line: 1 }),
      );
    },
  );

  test("grants in a circle end", () => {
    const built = withTags("ABILITY:FEAT|AUTOMATIC|A", "A  ABILITY:FEAT|AUTOMATIC|B\nB  ABILITY:FEAT|AUTOMATIC|A");
    expect(built.character.abilities.map(({ key }) => key)).toEqual(expect.arrayContaining(["A", "B"]));
    expect(codes(built)).toEqual([]);
  });

  test("a grant that overturns its own condition is undecided", () => {
    const built = withTags("ABILITY:FEAT|AUTOMATIC|Hardy|!PREFEAT:1,Hardy");
    expect(built.values.hp).toBe(null);
    expect(codes(built)).toEqual(["UNDECIDED_GRANT"]);
  });

  test("a grant is taken back when a later one fails its condition", () => {
    const tags = "DEFINE:X|0  ABILITY:FEAT|AUTOMATIC|Hardy|PREVAREQ:X,0  ABILITY:FEAT|AUTOMATIC|A|PRELEVEL:MIN=1";
    expect(withTags(tags, "A  BONUS:VAR|X|1").character.abilities.map(({ key }) => key)).not.toContain("Hardy");
  });
});

test("a snapshot that lacks a derived variable is pointed to build", () => {
  const { diagnostics } = catalog.choose("ABILITY|FEAT|QUALIFIED", { clases: {} });
  expect(diagnostics).toMatchObject([
    { code: "UNDERIVED_VARIABLE", message: expect.stringContaining("`Poise`"), hint: expect.stringContaining("build") },
    { code: "UNKNOWN_FIELD", hint: "Did you mean `classes`?" },
  ]);
});

test("after a trap, every catalog works again", () => {
  const [other, freed, before] = [load(realm), load(realm), catalog.build(guard)];
  // The wasm parses its answer through this, and can't go on without it.
  const parse = vi.spyOn(JSON, "parse").mockImplementationOnce(() => {
    throw new RangeError("out of stack");
  });
  expect(() => catalog.build(guard)).toThrow(expect.objectContaining({ code: "INTERNAL_ERROR" }));
  parse.mockRestore();
  freed.free();
  expect([catalog.build(guard), other.build(guard)]).toEqual([before, before]);
});
