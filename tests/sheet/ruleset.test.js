import { d20, describeRuleset, gurps } from "dicewright/sheet";
import { describe, expect, test } from "vitest";
import { failure, HEADER, opened, row } from "./support.js";

describe("formulas", () => {
  test.for([
    ["1 + 2 * 3 - 4 / 8", 6.5],
    ["10 - 2 - 3", 5],
    ["-(2 + 3) * - - -2", 10],
    ["0.1 + 0.2", 0.3],
    ["1 / 3 * 3", 1],
    ["1 / 0", 0],
    ["0 * -1", 0],
    ["floor(4.35 * 100)", 435],
    ["floor(-1.5) & ceil(-1.5) & trunc(-1.5) & round(-1.5) & round(2.5) & abs(-4)", "-2-1-1-134"],
    ["min(3, 1, 2) & max(3, 1, 2)", "13"],
    ['"2.0" == 2', 1],
    ['"" == 0', 0],
    ['"a" != "A"', 1],
    ['lower("É") == "é" and blank(" ") and not blank(0)', 1],
    ["0 or 0 and 1", 0],
    ["not not 7", 1],
    ['"d" & 2 + 4', "d6"],
    ['number(" 7 ")', 7],
    ["1 + if 0 then 1 else 2 + 3", 6],
    ['match -2 { > 0: "a", -1 or -2: "b", else: "c" }', "b"],
    ["stored(sheet_version)", 1],
    ["5 − 2 × 2 & “!” & '\"'", '1!"'],
    [`0${" + 1".repeat(100_000)}`, 100_000],
  ])("case %#", ([formula, value]) => {
    expect(opened({}, `${HEADER}x = ${formula}`).get("x")).toBe(value);
  });

  test("a text that doubles at each step is cut", () => {
    const steps = Array.from({ length: 100 }, (_, at) => `t${at + 1} = t${at} & t${at}`);
    expect(opened({}, `${HEADER}t0 = "é" ${steps.join(" ")}`).get("t100")).toBe("é".repeat(2048));
  });

  test("a row's field hides the character's, a `let` is not stored, and backticks allow any name", () => {
    const ruleset = `${HEADER}input n = 1 section \`spell-1\` { input n = 2 let m = n * 10 \`if\` = m + character.n }`;
    expect(opened(row("spell-1", "a", { m: "mine" }), ruleset).attributes()).toEqual({
      sheet_version: "1",
      ...row("spell-1", "a", { m: "mine", if: 21 }),
    });
  });
});

test("house rules can be appended to a ruleset", () => {
  const sheet = opened(
    row("skills", "a", { points: 8 }),
    `${gurps}section skills { critical = if level >= 12 then 5 else 4 }`,
  );
  expect(sheet.get("repeating_skills_a_critical")).toBe(5);
});

test("the d20 ruleset derives an attack from a weapon", () => {
  const sword = row("gear", "g", { name: "Sword", magic: 1, weight: 3 });
  const sheet = opened(
    { sheet_version: 2, level: 5, strength: 17, ...sword, ...row("attacks", "a", { weapon_id: "g" }) },
    d20,
  );
  expect(sheet.attributes()).toMatchObject({
    hit_points_max: 28,
    ...row("attacks", "a", { label: "Sword", to_hit: 7 }),
  });
  expect(sheet.removeRow("repeating_gear_g")).toEqual({ load: 0, repeating_attacks_a_label: "Lost weapon" });
});

test.for([
  ["a byte-order mark", `\ufeff${d20}`],
  ["Windows line ends", d20.replaceAll("\n", "\r\n")],
  ["old Mac line ends", d20.replaceAll("\n", "\r")],
  ["no-break spaces", d20.replaceAll(" ", "\u00a0")],
  ["curly quotes", d20.replace(/"(\w+)"/g, "“$1”")],
])("%s change nothing", ([, text]) => {
  expect(opened({}, text).attributes()).toEqual(opened({}, d20).attributes());
});

describe("faults", () => {
  const chain = (body) => `targets t { else: s.v } section s { input id ${body} }`;
  const doubling = Array.from({ length: 30 }, (_, at) => `function f${at + 1}() = f${at}() + f${at}()`).join(" ");
  const nested = Array.from({ length: 300 }, (_, at) => `function f${at + 1}() = f${at}()`).join(" ");
  test.for([
    ["x = 1 + * 2", "RULESET_SYNTAX", "*", "expected a value, but found `*`"],
    ["x = (1", "RULESET_SYNTAX", "", "the end of the ruleset"],
    ["x = if 1 then 2 y = 3", "RULESET_SYNTAX", "y", "`else`"],
    ["x = if a = 1 then 2 else 3", "RULESET_SYNTAX", "=", "To compare"],
    ["table t { 1: 2 }", "RULESET_SYNTAX", "}", "`,`"],
    ['x = "🎲" & "open', "RULESET_SYNTAX", '"', "not closed"],
    ["x = 1 ? 2", "RULESET_SYNTAX", "?", "no meaning"],
    ["input strength x = strenght", "UNKNOWN_NAME", "strenght", "Did you mean `strength`?"],
    ["x = flor(1)", "UNKNOWN_NAME", "flor", "Did you mean `floor`?"],
    ["function again() = again()", "UNKNOWN_NAME", "again", "above it"],
    ["x = sum(gear, 1)", "UNKNOWN_NAME", "gear", "no section"],
    ["section s { input v } x = s.v", "UNKNOWN_NAME", "s", "use `sum`"],
    [chain("link l = t(1, id) v = l.level"), "UNKNOWN_NAME", "level", "`value`"],
    ["x = 1 X = 2", "DUPLICATE_NAME", "X", "already"],
    ["input x input x", "DUPLICATE_NAME", "x", "already"],
    ["let x = 1 input x", "DUPLICATE_NAME", "x", "already"],
    ["x = 1 momentary x", "DUPLICATE_NAME", "x", "already"],
    ["momentary x x = 1", "DUPLICATE_NAME", "x", "already"],
    ["function min(a) = a", "DUPLICATE_NAME", "min", "already"],
    ["x = keep", "INVALID_RULE", "keep", "`input`"],
    ["input x x = 1 + keep", "INVALID_RULE", "keep", "result"],
    ["x = floor(1, 2)", "INVALID_RULE", "floor(1, 2)", "one value"],
    ["function f(a) = a x = f()", "INVALID_RULE", "f()", "not 0"],
    ["x = 1 < 2 < 3", "INVALID_RULE", "1 < 2 < 3", "`and`"],
    ["section my_gear { }", "INVALID_RULE", "my_gear", "`_`"],
    ["input repeating_a_b_c", "INVALID_RULE", "repeating_a_b_c", "row"],
    ["sheet_version = 1", "INVALID_RULE", "sheet_version", "version"],
    ['migrate "2" { }', "INVALID_RULE", '"2"', "past"],
    ['x = 1 migrate "1" { x = 2 }', "INVALID_RULE", "x", "not an input"],
    ["input x let y = 1 on change x { x = y }", "INVALID_RULE", "y", "`let`"],
    [chain("link l = t(1, id) v = l"), "INVALID_RULE", "l", "`l.value`"],
    ["x = x + 1", "CIRCULAR_RULE", "x", "`keep`"],
    ["a = b b = c c = a", "CIRCULAR_RULE", "a", "through `b`, `c`"],
    ["total = sum(s, v) section s { v = total }", "CIRCULAR_RULE", "total", "`v`"],
    [chain("link l = t(1, v) v = 1 + l.value"), "CIRCULAR_RULE", "l", "`v`"],
    [chain("link l = t(1, id) link m = t(1, id) v = l.value + m.value"), "CIRCULAR_RULE", "l", "Only one link"],
    [chain("link l = t(1, id) v = sum(s, l.value)"), "CIRCULAR_RULE", "l", "not through a sum"],
    [`x = ${"(".repeat(900_000)}`, "RULESET_TOO_LARGE", "(", "64"],
    [`x = ${"if ".repeat(65)}`, "RULESET_TOO_LARGE", "if", "64"],
    [`x = ${"match ".repeat(100_000)}`, "RULESET_TOO_LARGE", "match", "64"],
    [`function f0() = 1 ${doubling}`, "RULESET_TOO_LARGE", "f16()", "operations"],
    [`function f0() = 1 ${nested}`, "RULESET_TOO_LARGE", "f255()", "deep"],
  ])("case %#", ([body, code, place, words]) => {
    const text = HEADER + body;
    const { span, message, hint, ...error } = failure(() => describeRuleset(text));
    expect([error.code, text.slice(span.start, span.end), error.line]).toEqual([code, place, 2]);
    expect(`${message} ${hint}`).toContain(words);
  });

  test("a missing header gets an example", () => {
    expect(failure(() => describeRuleset("")).hint).toContain('ruleset "Name"');
  });

  test("a long text is refused unread", () => {
    expect(failure(() => describeRuleset("-".repeat(1_000_001))).code).toBe("RULESET_TOO_LARGE");
  });

  test.for([
    ["brackets", `x = ${"(0 + ".repeat(64)}1${")".repeat(64)}`],
    ["calls", `x = ${"abs(-".repeat(64)}1${")".repeat(64)}`],
    ["ifs", `x = ${"if 0 then 0 else ".repeat(64)}1`],
    ["signs", `x = ${"-".repeat(900_000)}1`],
    ["attributes", `x = a0 a30000 = 1 ${Array.from({ length: 30_000 }, (_, at) => `a${at} = a${at + 1}`).join(" ")}`],
  ])("%s just within the limits work", ([, body]) => {
    expect(opened({}, HEADER + body).get("x")).toBe(1);
  });
});
