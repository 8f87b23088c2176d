import { Catalog } from "dicewright/catalog";
import { describe, expect, test } from "vitest";
import { campaign, keys, load, lst, places, thrown } from "./support.js";

const listed = (catalog, kind, category) => catalog.list(kind, category).map(({ key }) => key);
const languages = (files, more) => Catalog.load({ entry: "main.pcc", files, ...more });
const spoken = (files, more) => listed(languages(files, more), "language");

describe("campaigns", () => {
  test("an include's files come after the includer's own, wherever the line stands", () => {
    const files = {
      "main.pcc": "PCC:sub/b.pcc\nLANGUAGE:a.lst",
      "sub/b.pcc": "LANGUAGE:b.lst",
      "a.lst": "A",
      "sub/b.lst": "B",
    };
    expect(spoken(files)).toEqual(["A", "B"]);
  });

  test("the highest rank loads first", () => {
    const files = { "a.pcc": "RANK:1\nLANGUAGE:a.lst", "b.pcc": "RANK:9\nLANGUAGE:b.lst", "a.lst": "A", "b.lst": "B" };
    expect(spoken(files, { entry: ["a.pcc", "b.pcc", "a.pcc"] })).toEqual(["B", "A"]);
  });

  test.each([
    ["x.lst", "set/x.lst"],
    ["sub\\x.lst", "set/sub/x.lst"],
    ["./../x.lst", "x.lst"],
    ["@/x.lst", "x.lst"],
    ["@\\other\\x.lst", "other/x.lst"],
    ["data/x.lst", "x.lst"],
    ["&/x.lst", "../vendor/x.lst"],
    ["$/x.lst", "mine/x.lst"],
    ["*/x.lst", "mine/x.lst"],
    ["*/x.lst", "../vendor/x.lst"],
    ["*/x.lst", "x.lst"],
    ["X.LST", "set/x.lst"],
  ])("the path %s finds %s", (written, path) => {
    const roots = { vendor: "../vendor", homebrew: "mine/" };
    const catalog = languages({ "set/a.pcc": `LANGUAGE:${written}`, [path]: "Found" }, { entry: "set\\a.pcc", roots });
    expect([listed(catalog, "language"), catalog.diagnostics]).toEqual([["Found"], []]);
  });

  test.each(["../x.lst", "a/../../x.lst", "@/../x.lst", "&/../x.lst", "/etc/x.lst", "C:\\x.lst"])(
    "%s is never asked for",
    (path) => {
      const asked = [];
      const catalog = languages((file) => asked.push(file) && `LANGUAGE:${path}`);
      expect([asked, places(catalog)]).toEqual([["main.pcc"], ["PATH_OUTSIDE_ROOT main.pcc:1"]]);
    },
  );

  test("a missing file and a circle are each reported once, and the load goes on", () => {
    const catalog = languages({
      "main.pcc": "LANGUAGE:gone.lst\nPCC:b.pcc\nPCC:b.pcc\nKIT:unneeded.lst",
      "b.pcc": "LANGUAGE:gone.lst\nPCC:main.pcc\nPCC:main.pcc\nLANGUAGE:a.lst",
      "a.lst": "A",
    });
    expect(places(catalog)).toEqual(["INCLUDE_CYCLE b.pcc:2", "MISSING_FILE main.pcc:1"]);
    expect(listed(catalog, "language")).toEqual(["A"]);
    expect(languages({}).diagnostics).toMatchObject([{ code: "MISSING_FILE", file: "main.pcc" }]);
  });

  test("a file listed twice loads once, and LSTEXCLUDE keeps one out", () => {
    const pcc = "LANGUAGE:a.lst\nLANGUAGE:./a.lst\nLANGUAGE:b.lst\nLSTEXCLUDE:b.lst|c.lst";
    const catalog = languages({ "main.pcc": pcc, "a.lst": "A\nA.MOD\tbad", "b.lst": "B" });
    expect([listed(catalog, "language"), places(catalog)]).toEqual([["A"], ["MALFORMED_TAG a.lst:2"]]);
  });

  test.each([
    ["(INCLUDE:A|C (old))", ["A", "C (old)"]],
    ["(INCLUDE:a)", []],
    ["(EXCLUDE:A)", ["B", "C (old)"]],
    ["(INCLUDE:A)\nLANGUAGE:a.lst|(INCLUDE:B)", ["A", "B"]],
  ])("the suffix %s", (suffix, expected) => {
    const catalog = languages({
      "main.pcc": `LANGUAGE:a.lst|${suffix}`,
      "a.lst": "A\nBee\tKEY:B\nC (old)\nA.MOD\tTYPE:x",
    });
    expect([listed(catalog, "language"), catalog.diagnostics]).toEqual([expected, []]);
  });

  test("an INCLUDE of abilities goes by category", () => {
    const pcc = "ABILITY:a.lst|(INCLUDE:CATEGORY=FEAT,A,B|CATEGORY=Internal,C)";
    const abilities = ["A", "B", "C"]
      .flatMap((key) => [`${key}\tCATEGORY:FEAT`, `${key}\tCATEGORY:Internal`])
      .join("\n");
    const catalog = languages({ "main.pcc": pcc, "a.lst": abilities });
    expect([listed(catalog, "ability", "FEAT"), listed(catalog, "ability", "Internal")]).toEqual([["A", "B"], ["C"]]);
  });

  test.each([
    ["PRECAMPAIGN:1,Main", true],
    ["PRECAMPAIGN:1,Sub", false],
    ["PRECAMPAIGN:2,INCLUDES=Sub,BOOKTYPE=Core", true],
    ["PRECAMPAIGN:1,BOOKTYPE=Extra", false],
    ["PRECAMPAIGN:1,INCLUDESBOOKTYPE=Extra", true],
    ["PRECAMPAIGN:1,Main,[INCLUDES=Sub]", false],
    ["PRECAMPAIGN:1,Main,[Other]", true],
    ["!PRECAMPAIGN:1,Other", true],
    ["PRECAMPAIGN:1,Main|!PRECAMPAIGN:1,Main", false],
  ])("%s is %s, on a file and on an include", (suffix, loads) => {
    const files = {
      "main.pcc": `CAMPAIGN:Main\nBOOKTYPE:Core\nLANGUAGE:a.lst|${suffix}\nPCC:b.pcc|${suffix}\nPCC:sub.pcc`,
      "sub.pcc": "KEY:Sub\nCAMPAIGN:A long name\nBOOKTYPE:Extra",
      "b.pcc": "LANGUAGE:b.lst",
      "a.lst": "A",
      "b.lst": "B",
    };
    expect(spoken(files)).toEqual(loads ? ["A", "B"] : []);
  });
});

describe("files as editors save them", () => {
  const text = "# Sprachen\nÉlfe\tTYPE:Parlé\n\n\t\nŒil “vieux”\t\t TYPE:Parlé \n";
  const windows = Buffer.from(text.replace("Œ", "\x8c").replace("“", "\x93").replace("”", "\x94"), "latin1");

  test.each([
    ["CRLF", text.replaceAll("\n", "\r\n"), []],
    ["CR", text.replaceAll("\n", "\r"), []],
    ["no last line end", text.trimEnd(), []],
    ["an ArrayBuffer", new TextEncoder().encode(text).buffer, []],
    ["a byte-order mark", `\ufeff${text}`, ["FILE_ENCODING a.lst:1"]],
    ["Windows-1252", windows, ["FILE_ENCODING a.lst:1"]],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le"), ["FILE_ENCODING a.lst:1"]],
    ["big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16(), ["FILE_ENCODING a.lst:1"]],
  ])("%s", (_, file, expected) => {
    const catalog = languages({ "main.pcc": " LANGUAGE:a.lst \r\n", "a.lst": file });
    expect(keys(catalog.choose("LANG|TYPE=PARLÉ"))).toEqual(["Élfe", "Œil “vieux”"]);
    expect(places(catalog)).toEqual(expected);
  });

  test.each(["\n", "\r\n", "\r"])("a diagnostic's line and span are right with %j", (end) => {
    const file = ["# 🎲", "", "Élfe\tTYPE:x", "Feat\tMULT:YES\tCHOOSE:LANG|É🎲|Elfe"].join(end);
    const { diagnostics } = languages({ "main.pcc": "FEAT:a.lst", "a.lst": file });
    expect(diagnostics.map(({ line, span }) => [line, file.slice(span.start, span.end)])).toEqual([
      [4, "É🎲"],
      [4, "Elfe"],
    ]);
  });
});

describe("objects", () => {
  test("lines apply as plain, COPY, MOD, FORGET, whatever their order", () => {
    const catalog = load({
      RACE: `
        Orc.FORGET
        Nobody.FORGET
        Orc.MOD  TYPE:Late
        Grey.MOD  TYPE:Pale
        Orc.COPY=Grey Orc  KEY:Grey  TYPE:Copied
        Grey.COPY=Ash Orc
        Orc  TYPE:Humanoid`,
    });
    expect(catalog.diagnostics).toEqual([]);
    expect(catalog.list("race")).toEqual([
      { key: "Grey", name: "Grey Orc", kind: "race", types: ["Humanoid", "Copied", "Pale"] },
      { key: "Ash Orc", name: "Ash Orc", kind: "race", types: ["Humanoid", "Copied"] },
    ]);
  });

  test.each([
    ["TYPE:.CLEAR", []],
    ["TYPE:.CLEAR.C.D", ["C", "D"]],
    ["TYPE:REMOVE.a.ADD.C", ["B", "C"]],
    ["TYPE:REMOVE.A  TYPE:A", ["B", "A"]],
  ])("%s", (tags, types) => {
    expect(load({ SKILL: `S  TYPE:A.B\nS.MOD  ${tags}` }).list("skill")[0].types).toEqual(types);
  });

  test(".CLEAR empties a list, removes an entry, or drops the prerequisites", () => {
    const catalog = load({
      SPELL: `
        A  DESCRIPTOR:Fire|Light  SCHOOL:Old  PREALIGN:LG
        B  DESCRIPTOR:Fire|Light  PREALIGN:LG
        A.MOD  DESCRIPTOR:.CLEAR.Fire  SCHOOL:.CLEAR|New  PRE:.CLEAR
        B.MOD  DESCRIPTOR:.CLEAR|Fire`,
    });
    const tokens = ["DESCRIPTOR=Fire", "DESCRIPTOR=Light", "QUALIFIED"];
    expect(tokens.map((token) => keys(catalog.choose(`SPELLS|${token}`)))).toEqual([["B"], ["A"], ["A"]]);
    expect(listed(catalog, "school")).toEqual(["New"]);
  });

  test("of two with one key, the later wins only if its source is newer", () => {
    const catalog = load({
      SKILL: `
        SOURCELONG:First  SOURCEDATE:2003-07
        A  TYPE:First
        B  TYPE:First
        a  TYPE:SameDate
        SOURCEDATE:2003-08
        B  TYPE:Newer
        A  TYPE:Older  SOURCEDATE:2001-01`,
    });
    expect([catalog.list("skill").map(({ types }) => types[0]), catalog.diagnostics]).toEqual([["First", "Newer"], []]);
  });

  test("an ability is its category and its key, which a MOD can change", () => {
    const catalog = load({
      ABILITY: `
        Rage  CATEGORY:FEAT
        Rage  CATEGORY:Internal
        CATEGORY=Internal|Rage.COPY=Fury
        CATEGORY=Internal|Rage.FORGET
        CATEGORY=FEAT|Rage.MOD  KEY:Wrath  CATEGORY:Natural Attack`,
    });
    const abilities = catalog.list("ability").map(({ category, key }) => `${category}: ${key}`);
    expect(abilities).toEqual(["Internal: Fury", "Natural Attack: Wrath"]);
  });

  test("a child category holds its parent's abilities by any type or by name, over repeated lines", () => {
    const catalog = load({
      ABILITYCATEGORY: `
        ABILITYCATEGORY:Some  CATEGORY:Talent  TYPE:X.Y
        ABILITYCATEGORY:Some  ABILITYLIST:D
        ABILITYCATEGORY:Every  CATEGORY:Talent  TYPE:*
        ABILITYCATEGORY:Talent  CATEGORY:Talent`,
      ABILITY: ["A  TYPE:X", "B  TYPE:Y", "C  TYPE:Z", "D"].map((line) => `${line}  CATEGORY:Talent`).join("\n"),
    });
    expect(listed(catalog, "ability", "some")).toEqual(["A", "B", "D"]);
    expect(listed(catalog, "ability", "Every")).toHaveLength(4);
    expect(keys(catalog.choose("ABILITY|Some|!TYPE=X"))).toEqual(["B", "D"]);
    expect(
      keys(catalog.choose("ABILITY|Some|PC", { abilities: ["A", "C"].map((key) => ({ key, category: "Talent" })) })),
    ).toEqual(["A"]);
  });

  test("a class owns its lines, and a level's tags apply once it is reached", () => {
    const catalog = load({
      SKILL: "Climb\nHide\nRide\nSwim",
      SPELL: "Glow  CLASSES:Seer=1",
      CLASS: `
        CLASS:Mage.MOD
        2  CSKILL:Swim
        CLASS:Mage  TYPE:Base
        CLASS:Mage  CSKILL:Climb
        SUBCLASS:Seer  CSKILL:Ride
        SUBCLASSLEVEL:1  CSKILL:Ride
        3:REPEATLEVEL:2  CSKILL:Hide  PREALIGN:LG
        CLASS:Mage.COPY=Twin`,
    });
    const skills = (classes) => keys(catalog.choose("SKILL|CLASS", { classes }));
    expect([1, 2, 3].map((Mage) => skills({ Mage }))).toEqual([
      ["Climb"],
      ["Climb", "Swim"],
      ["Climb", "Hide", "Swim"],
    ]);
    expect(skills({ Twin: 3 })).toEqual(["Climb", "Hide"]);
    expect(keys(catalog.choose("CLASS|QUALIFIED"))).toEqual(["Mage", "Twin"]);
    expect(keys(catalog.choose("SPELLS|CLASSLIST=Seer"))).toEqual(["Glow"]);
  });

  test("some objects are declared by no line", () => {
    const catalog = load({
      WEAPONPROF: "Bite  TYPE:Own",
      RACE: "Wolf  NATURALATTACKS:Bite,Weapon,*1,1d6|Claw,Weapon,*2,1d4",
    });
    const types = catalog.list("weaponProf").map(({ key, types }) => `${key}: ${types}`);
    expect(types).toEqual(["Bite: Own", "Unarmed Strike: Simple", "Claw: Natural"]);
  });

  test("only a selectable fact is a primitive", () => {
    const catalog = load({
      DATACONTROL: "FACTDEF:RACE|Home  SELECTABLE:YES\nFACTSETDEF:RACE|Foes  SELECTABLE:YES\nFACTDEF:RACE|Hue",
      RACE: "Elf  FACT:Home|Hills  FACT:Home|Woods  FACTSET:Foes|Orc|Ogre\nImp  FACT:Home|Hills  FACT:Hue|Red",
    });
    const tokens = ["HOME=Hills", "Home=hills", "Foes=Ogre"];
    expect(tokens.map((token) => keys(catalog.choose(`RACE|${token}`)))).toEqual([["Imp"], [], ["Elf"]]);
    expect(thrown(() => catalog.choose("RACE|Hue=Red")).code).toBe("INVALID_OPERAND");
  });
});

describe("checks", () => {
  const feat = (choose) => ({ LANGUAGE: "Elven  TYPE:Spoken", FEAT: `Feat  MULT:YES  CHOOSE:${choose}` });

  test.each([
    ["UNKNOWN_KEY", feat("LANG|Elvn"), "`Elven`"],
    ["UNKNOWN_KEY", feat("SPELLS|CLASSLIST=Nobody")],
    ["UNKNOWN_KEY", feat("SPELLS|SCHOOL=None")],
    ["UNKNOWN_KEY", feat("RACE|BASESIZE=Q")],
    ["UNKNOWN_KEY", feat("DEITY|PC[ALIGN=QQ]")],
    ["UNKNOWN_CATEGORY", feat("ABILITY|Internl|ALL"), "`Internal`"],
    ["EMPTY_TYPE", feat("LANG|TYPE=Spokn"), "`Spoken`"],
    ["UNKNOWN_SUBTOKEN", feat("SCHOOL|ALL"), "`SCHOOLS`"],
    ["INVALID_OPERAND", feat("RACE|RACETYP=x"), "`RACETYPE`"],
    ["OLD_SPELLING", feat("SCHOOLS"), "`SCHOOLS|ALL`"],
    ["MULT_MISMATCH", feat("NOCHOICE")],
    ["MULT_MISMATCH", { FEAT: "Feat  MULT:YES" }],
    ["MULT_MISMATCH", { FEAT: "Feat  CHOOSE:STRING|a" }],
    ["MISPLACED_CHOOSE", { DEITY: "Sol  CHOOSE:STRING|a" }],
    ["MISSING_TARGET", { SKILL: "Clim.MOD  TYPE:x\nClimb" }, "`Climb`"],
    ["MISSING_TARGET", { SKILL: "Nothing.COPY=New" }],
    ["MISSING_CATEGORY", { ABILITY: "Rage  TYPE:x" }],
    ["MISSING_CATEGORY", { ABILITY: "Rage.MOD  TYPE:x" }, "CATEGORY=FEAT|"],
    ["MALFORMED_TAG", { SKILL: "Climb  type:x" }, "capitals"],
    ["MALFORMED_LINE", { CLASS: "1  CSKILL:Climb" }],
    ["SUSPICIOUS_KEY", { SKILL: "Climb TYPE:x" }, "tab"],
    ["INVALID_GROUPING", { RACE: "Elf  MODIFYOTHER:PC.SKILL|ALL=x|Bonus|ADD|1" }],
  ])("%s: %j", (code, texts, hint) => {
    const expected = {
      code,
      line: 1,
      file: expect.stringMatching(/\.lst$/),
      ...(hint && { hint: expect.stringContaining(hint) }),
    };
    expect(load(texts).diagnostics).toMatchObject([expected]);
  });

  test("a refused token leaves the object as it was, and its copies don't repeat the fault", () => {
    const catalog = load({ FEAT: "A  MULT:YES  CHOOSE:STRING|x  CHOOSE:SKILL|\nA.COPY=B" });
    expect([places(catalog), keys(catalog.choose("B"))]).toEqual([["CHOOSE_SYNTAX feat.lst:1"], ["x"]]);
  });

  test("FORWARDREF lets a key be missing", () => {
    const source = campaign(feat("LANG|Elven|Future"));
    source.files["main.pcc"] += "\nFORWARDREF:LANGUAGE|Past,Future";
    const catalog = Catalog.load(source);
    expect([catalog.diagnostics, keys(catalog.choose("Feat"))]).toEqual([[], ["Elven"]]);
  });

  describe("the target of ABILITY= must choose the same kind, after all MODs", () => {
    const target = "Training  MULT:YES  CHOOSE:WEAPONPROFICIENCY|ALL";
    const user = "Polyglot  MULT:YES  CHOOSE:LANG|ABILITY=FEAT[Training]";
    const mod = "Training.MOD  CHOOSE:LANG|ALL";

    test.each([target, "Training"])("%s is reported and refused", (line) => {
      const catalog = load({ FEAT: `${line}\n${user}` });
      expect(places(catalog)).toEqual(["WRONG_CHOICE_KIND feat.lst:2"]);
      expect(thrown(() => catalog.choose("LANG|FEAT=Training"))).toMatchObject({
        code: "WRONG_CHOICE_KIND",
        span: { start: 5, end: 18 },
      });
      expect(thrown(() => catalog.choose("Polyglot"))).toMatchObject({
        code: "WRONG_CHOICE_KIND",
        file: "feat.lst",
        line: 2,
      });
    });

    test.each([0, 1, 2])("a MOD at line %i changes the verdict", (at) => {
      const catalog = load({ FEAT: lst([target, user].toSpliced(at, 0, mod).join("\n")) });
      expect(catalog.diagnostics).toEqual([]);
      expect(thrown(() => catalog.choose("WEAPONPROFICIENCY|FEAT=Training")).code).toBe("WRONG_CHOICE_KIND");
    });
  });
});
