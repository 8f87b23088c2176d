import { describeRuleset, gurps } from "dicewright/sheet";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { failure, HEADER, opened, row } from "./support.js";

const GEAR = `${HEADER} input limit = 2  section gear { input name, kind, weight }`;
const gear = {
  ...row("gear", "b", { name: "Rope", kind: "tool", weight: 3 }),
  ...row("gear", "A", { name: "Sword", kind: "arm", weight: "2" }),
  ...row("gear", "c", { name: "Pick", kind: "tool", weight: 5 }),
  ...row("gear", "d", { name: "Map", kind: "tool" }),
};

test.for([
  ['sum(g in gear where g.kind == "tool", g.weight)', 8],
  ["count(g in gear where g.weight > limit)", 2],
  ["count(gear)", 4],
  ["product(g in gear, g.weight)", 30],
  ["max(gear, weight)", 5],
  ["min(g in gear, g.weight)", 2],
  ['max(g in gear where g.kind == "food", g.weight)', ""],
  ["join(gear, name)", "Sword, Rope, Pick, Map"],
  ['join(g in gear where g.weight == 2.0, row_id(g), "/")', "a"],
  ['first(g in gear where lower(g.name) == "pick", g.weight)', "5"],
  ["best(g in gear, g.weight, g.name)", "Pick"],
  ['join(g in gear where contains("A Pick, a Rope", g.name), g.name)', "Rope, Pick"],
  ['join(g in gear where starts_with("Mapmaker\'s Pick", g.name), g.name)', "Map"],
  ["sum(g in gear, count(o in gear where o.kind == g.kind))", 10],
  ["-7 % 3 & 2 ^ -1 & -2 ^ 2 & sqrt(16) & root(-27, 3) & log(1000, 10)", "20.5-44-33"],
  ['before("a=b", "=") & after("a=b", "=") & replace("x-y", "-", "+") & trim(" z ") & signed(0)', "abx+yz+0"],
])("%s is %j", ([formula, expected]) => {
  expect(String(opened(gear, `${GEAR} x = ${formula}`).get("x"))).toBe(String(expected));
});

test("a search sees the row around it and a function's parameters", () => {
  const ruleset = `${GEAR}
    function scaled(factor) = sum(gear, weight * factor)
    x = scaled(2)
    section gear { lighter = count(o in gear where o.kind == kind and o.weight < weight) }`;
  const sheet = opened(gear, ruleset);
  expect(sheet.attributes()).toMatchObject({ x: 20, repeating_gear_c_lighter: 2 });
  expect(sheet.removeRow("repeating_gear_d")).toEqual({ repeating_gear_b_lighter: 0, repeating_gear_c_lighter: 1 });
});

test.for([
  ["x = sum(g in gear, weight)", "UNKNOWN_NAME", "Write `g.weight`"],
  ["x = floor(g in gear)", "INVALID_RULE", "sum, count"],
  ["x = best(gear, weight)", "INVALID_RULE", "a score"],
  ["section gear { n = count(o in gear where o.n == weight) }", "CIRCULAR_RULE", "compares with `==`"],
  ["override y = 1", "UNKNOWN_NAME", "no formula `y`"],
])("%s is refused", ([text, code, words]) => {
  const error = failure(() => describeRuleset(`${GEAR} ${text}`));
  expect(error.code).toBe(code);
  expect(`${error.message} ${error.hint}`).toContain(words);
});

describe("rows that depend on each other", () => {
  const TREE = `${HEADER} section s { input up, n, word
    total = n + sum(c in s where c.up == row_id(), c.total)
    deepest = 1 + max(c in s where row_id(c) == up, c.deepest)
    parts = join(c in s where contains(word, c.word), row_id(c)) }`;

  test("go to any depth", () => {
    const rows = Array.from({ length: 5000 }, (_, id) => row("s", id, { up: id + 1, n: 1 }));
    const sheet = opened(Object.assign({}, ...rows), TREE.replace(/parts = .*\)/, ""));
    expect([sheet.get("repeating_s_4999_total"), sheet.get("repeating_s_0_deepest")]).toEqual([5000, 5000]);
  });

  test("in a loop, the last read gets a blank", () => {
    const sheet = opened({ ...row("s", "b", { up: "a", n: 2 }), ...row("s", "a", { up: "b", n: 1 }) }, TREE);
    expect(sheet.attributes()).toMatchObject({ repeating_s_a_total: 3, repeating_s_b_total: 2 });
  });

  test("end where opening them afresh does, and an index finds what a scan would", () => {
    const id = fc.constantFrom(..."abcde");
    const fields = fc.record(
      { up: id, n: fc.nat(9), word: fc.stringMatching(/^[xyé]{0,4}$/) },
      { requiredKeys: ["n"] },
    );
    const edits = fc.array(fc.tuple(id, fc.option(fields)), { minLength: 10, maxLength: 30 });
    const property = fc.property(edits, (steps) => {
      const sheet = opened({}, TREE);
      for (const [id, values] of steps) {
        if (values) sheet.set(row("s", id, values));
        else sheet.removeRow(`repeating_s_${id}`);
        const inputs = Object.entries(sheet.attributes()).filter(([name]) => /_(up|n|word)$/.test(name));
        expect(sheet.attributes()).toEqual(opened(Object.fromEntries(inputs.reverse()), TREE).attributes());
        const word = (id) => sheet.get(`repeating_s_${id}_word`);
        for (const own of sheet.rows("s")) {
          const found = sheet.rows("s").filter((other) => word(own).includes(word(other)));
          expect(sheet.get(`repeating_s_${own}_parts`)).toBe(found.join(", "));
        }
      }
    });
    fc.assert(property, { seed: 7, numRuns: 40 });
  });
});

describe("house rules", () => {
  test("override a formula, a function and a default, and can build on what they replace", () => {
    const house = `ruleset "House" extends "GURPS"
      override dodge = inherited + 1
      override function steps(points) = inherited + 2
      section skills { override input points = 1 }`;
    const sheet = opened(row("skills", "a", { name: "Bow" }), house);
    expect(sheet.attributes()).toMatchObject({
      current_dodge: 9,
      repeating_skills_a_level: 11,
      sheet_version: "2.31.0",
    });
  });

  test("can have a version of their own, over a base in the same text", () => {
    const ruleset = `${HEADER} input a = 1  b = a
      ruleset "Next" version "2" in next_version extends "Test"  override b = inherited * 10  migrate "2" { a = a + 1 }`;
    expect(opened({}, ruleset).attributes()).toEqual({ sheet_version: "1", next_version: "2", a: 2, b: 20 });
  });

  test("have their faults placed in their own text", () => {
    const house = 'ruleset "House" extends "GURPS"\noverride dexterity = dodge';
    expect(failure(() => describeRuleset(house))).toMatchObject({ code: "CIRCULAR_RULE", line: 2 });
    expect(failure(() => describeRuleset('ruleset "H" extends "Gurp"')).hint).toContain('"13th Age"');
  });

  test("that were appended to the first release's GURPS keep their meaning", () => {
    const sheet = opened({ vision: 3 }, `${gurps} thrust = strength & "!"  input vision`);
    expect(sheet.attributes()).toMatchObject({ thrust: "10!", vision: 3 });
  });
});

test("the language's newer words are still free to be names", () => {
  const words = "override overridable inherited extends group choices translate roll count first sqrt in where".split(
    " ",
  );
  const ruleset = `${HEADER} ${words.map((word) => `${word} = 1`).join(" ")}
    function contains(a) = a + 1  function join(a, b) = a * b  x = join(contains(${words.join(" + ")}), 2)`;
  expect(opened({}, ruleset).get("x")).toBe(28);
});
