import { d20, generateRowId, gurps, Sheet } from "dicewright/sheet";
import { describe, expect, test } from "vitest";
import { failure, HEADER, opened, row, techniqueChain } from "./support.js";

const sword = row("skills", "-AbC", { name: "Sword", points: "8", notes: "sharp" });

describe("names and values", () => {
  test("any case reaches an attribute, which keeps its first spelling", () => {
    const sheet = opened({ ...sword, Dexterity_Mod: "0", Motto: "Onward" });
    expect(sheet.set({ dexterity_mod: 0, MOTTO: "Back", "REPEATING_SKILLS_-abc_BONUS": 1 })).toEqual({
      Motto: "Back",
      "REPEATING_SKILLS_-abc_BONUS": 1,
      "repeating_skills_-AbC_level": 13,
    });
    expect(sheet.get("DEXTERITY_MOD")).toBe("0");
  });

  test.for(["a\0b", "\ud83c", "x\udfb2\ud83c", "🎲", "\uffff\ue000\uffff", "\ufeff", "<b>&amp;"])(
    "%j is kept exactly",
    (text) => {
      const sheet = opened({ [`a${text}`]: text, ...row("melee", "m", { melee_skill_row_id: text }) });
      const changes = sheet.set({ [text]: text, ...row("skills", text, { name: text }) });
      expect(changes).toMatchObject({ [text]: text, repeating_melee_m_melee_skill_row_id_message: text });
      expect(sheet.attributes()).toMatchObject({ [`a${text}`]: text, [text]: text });
      expect([sheet.get(text), sheet.explain(text).value, ...sheet.rows("skills")]).toEqual([text, text, text]);
    },
  );

  test("__proto__ is a name like any other", () => {
    const sheet = opened(JSON.parse('{"__proto__": "a"}'));
    expect(Object.entries(sheet.set(JSON.parse('{"__proto__": "b"}')))).toEqual([["__proto__", "b"]]);
    expect(Object.hasOwn(sheet.attributes(), "__proto__")).toBe(true);
    expect(sheet.get("constructor")).toBeUndefined();
  });

  test.for([
    [" +2 ", 2],
    ["−2", -2],
    ["\u00a0.5", 0.5],
    ["2.", 2],
    ...["", "-", ".", "12x", "1e3", "0x10", "1,5", "1.2.3", "--1", "NaN", "Infinity", "9".repeat(400)].map((junk) => [
      junk,
      0,
    ]),
    [Number.NaN, 0],
    [Number.POSITIVE_INFINITY, 0],
  ])("%j counts as %d", ([entered, number]) => {
    const sheet = opened({ dexterity_mod: entered });
    expect(sheet.get("dexterity")).toBe(10 + number);
    expect(sheet.get("dexterity_mod")).toBe(String(entered));
  });

  test("a derived value that is right stays as it is, and any other is overruled", () => {
    const sheet = new Sheet(gurps, { dexterity: "10", health: "10.0" });
    const changes = sheet.open();
    expect([changes.dexterity, changes.health]).toEqual([undefined, 10]);
    expect(sheet.set({ dexterity: 99 })).toEqual({});
    expect(sheet.get("dexterity")).toBe("10");
  });

  test("defaults are read but not stored", () => {
    const sheet = opened(sword);
    expect(sheet.get("repeating_skills_-abc_difficulty")).toBe(-2);
    expect(sheet.get("repeating_skills_other_difficulty")).toBeUndefined();
    expect(sheet.attributes()).not.toHaveProperty("total_points");
  });
});

describe("rows", () => {
  test("removing one deletes all of it, and reports only what followed", () => {
    const sheet = opened({ ...sword, ...row("pets", "a", { name: "Rex" }) });
    expect(sheet.removeRow("repeating_skills_-abc")).toEqual({ skills_points: 0, point_summary: 0, point_diff: 150 });
    expect(sheet.removeRow("repeating_pets_a")).toEqual({});
    expect(sheet.removeRow("repeating_pets_a")).toEqual({});
    expect(sheet.attributes()).toEqual(opened().attributes());
  });

  test("an attribute that the ruleset doesn't know is enough to make one", () => {
    expect(opened(row("spells", "a", { notes: "" })).get("spells_points")).toBe(1);
  });

  test("they are listed in Roll20's order", () => {
    const rows = Object.assign({}, ...["d", "B", "c", "a"].map((id) => row("item", id, { name: id })));
    expect(opened({ ...rows, _reporder_repeating_item: "c,gone,b" }).rows("repeating_item")).toEqual([
      "c",
      "B",
      "a",
      "d",
    ]);
  });

  test("generated ids have Roll20's form, and sort as they were made", () => {
    const ids = Array.from({ length: 100 }, generateRowId);
    expect(ids.filter((id) => /^-[a-z\d]{19}$/.test(id))).toEqual([...new Set(ids)].sort());
  });

  test("a chain of 50,000 opens, follows an edit, closes into a loop and is explained", () => {
    const last = "repeating_techniquesrevised_t49999_level";
    const sheet = opened(techniqueChain(50_000));
    expect(sheet.set({ dexterity_mod: 1 })[last]).toBe(50_011);
    expect(JSON.stringify(sheet.explain(last))).toContain('"omitted":"tooDeep"');
    const loop = row("techniquesrevised", "t0", { technique_row_type: "Technique", technique_skill_row_id: "t49999" });
    expect(Object.values(sheet.set(loop)).filter((value) => value === "Could not find Technique.")).toHaveLength(
      50_000,
    );
    expect(sheet.get(last)).toBe(50_011);
  });
});

describe("versions", () => {
  const old = { hp: 5, ...row("gear", "a", { weight: 30 }) };

  test.for([["1"], ["1.9.9"], [""], ["junk"]])("a character of version %j is migrated once", ([sheet_version]) => {
    const sheet = new Sheet(d20, { sheet_version, ...old });
    expect(sheet.open()).toMatchObject({ sheet_version: "2", hit_points: 5, load: 3 });
    expect(sheet.open()).toEqual({});
  });

  test("an edit of an unopened character comes after its migration", () => {
    expect(new Sheet(d20, old).set({ repeating_gear_b_weight: 30 }).load).toBe(33);
  });

  test("migrations run oldest first, from the character's version on", () => {
    const steps = ["1.10", "1.2", "1.9"].map((version) => `migrate "${version}" { log = log & " ${version}" }`);
    const ruleset = `ruleset "T" version "2" in v input log ${steps.join(" ")}`;
    expect(opened({ v: "1.2.0" }, ruleset).get("log")).toBe(" 1.9 1.10");
  });

  test.for(["2.31.1", "2.100", "10", "v3.0-beta", 3])("a character of version %j is left alone", (sheet_version) => {
    const sheet = new Sheet(gurps, { sheet_version, dexterity: 15 });
    for (const call of [() => sheet.open(), () => sheet.set({ a: 1 }), () => sheet.removeRow("repeating_a_b")]) {
      expect(failure(call).code).toBe("NEWER_VERSION");
    }
    expect(sheet.attributes()).toEqual({ sheet_version, dexterity: 15 });
  });
});

describe("explain", () => {
  const names = (node) => node.inputs.map(({ name }) => name.replace(/^repeating_/, ""));
  const armed = { ...sword, ...row("melee", "m", { melee_skill_row_id: "-abc" }) };

  test("a link shows where it points, and only the branch that was taken", () => {
    const why = opened(armed).explain("repeating_melee_m_skill");
    expect(names(why)).toEqual([
      "melee_m_melee_row_type",
      "melee_m_melee_skill_row_id",
      "skills_-AbC_level",
      "melee_m_melee_skill_row_id_modifier",
    ]);
    const bought = why.inputs[2].inputs.find(({ name }) => name.endsWith("own_level"));
    expect(names(bought)).toContain("dexterity");
    expect(names(bought)).not.toContain("intelligence");
  });

  test("a sum shows each row's share", () => {
    const sheet = opened({ ...sword, ...row("skills", "b", { name: "Bow" }) });
    expect(sheet.explain("skills_points").inputs.map(({ value, origin }) => [value, origin])).toEqual([
      ["8", "entered"],
      [0, "default"],
    ]);
  });

  test("a dangling link's value is kept", () => {
    const sheet = opened(armed);
    sheet.removeRow("repeating_skills_-abc");
    expect(sheet.explain("repeating_melee_m_skill")).toMatchObject({ value: 12, origin: "kept" });
  });

  test("a value that is read many times is explained once", () => {
    const steps = Array.from({ length: 60 }, (_, at) => `a${at + 1} = a${at} + b${at}  b${at + 1} = a${at} - b${at}`);
    const text = JSON.stringify(opened({}, `${HEADER}input a0, b0 ${steps.join(" ")}`).explain("a60"));
    expect(text.match(/"name"/g)).toHaveLength(239);
  });

  test("explaining does not open a sheet", () => {
    const sheet = new Sheet(gurps, sword);
    expect(sheet.explain("skills_points").value).toBe(8);
    expect(sheet.attributes()).toEqual(sword);
  });

  test("a mistyped name gets a hint", () => {
    expect(failure(() => opened().explain("dexterty"))).toMatchObject({
      code: "UNKNOWN_ATTRIBUTE",
      hint: "Did you mean `dexterity`?",
    });
  });
});

describe("a call that fails changes nothing", () => {
  const throwing = {
    dexterity_mod: 1,
    get health_mod() {
      throw new Error("no");
    },
  };
  const manyRows = () =>
    new Map(Array.from({ length: 150_000 }, (_, id) => [`repeating_techniquesrevised_${id}_name`, ""]));
  test.for([
    ...[null, true, {}, [1], 1n, Symbol.iterator].map((value) => [
      `a value of ${String(value)}`,
      (sheet) => sheet.set({ dexterity_mod: 1, health_mod: value }),
      "INVALID_OPTION",
      "health_mod",
    ]),
    ["no values", (sheet) => sheet.set(), "INVALID_OPTION", "values"],
    ["an array", (sheet) => sheet.set([1]), "INVALID_OPTION", "array"],
    ["a getter that throws", (sheet) => sheet.set(throwing), "INVALID_OPTION", "threw"],
    ["a name that is no text", (sheet) => sheet.get(1), "INVALID_OPTION", "name"],
    ["a field for a row", (sheet) => sheet.removeRow("repeating_skills_-abc_name"), "INVALID_ROW", "_name"],
    ["a section for a row", (sheet) => sheet.removeRow("repeating_skills"), "INVALID_ROW", "repeating_skills"],
    ["too many rows", (sheet) => sheet.set(manyRows()), "SHEET_TOO_LARGE", "would take more than"],
    ["too much text", (sheet) => sheet.set({ notes: "x".repeat(64_000_000) }), "SHEET_TOO_LARGE", "characters"],
  ])("%s", ([, call, code, cause]) => {
    const sheet = opened(sword);
    const before = sheet.attributes();
    expect(failure(() => call(sheet))).toMatchObject({ code, message: expect.stringContaining(cause) });
    expect(sheet.attributes()).toEqual(before);
    expect(sheet.set({ dexterity_mod: 2 })["repeating_skills_-AbC_level"]).toBe(14);
  });
});
