import { checkOdds, describeCheck, rollCheck, validateCheck } from "dicewright";
import { describe, expect, test } from "vitest";

const check = (body) => `check "Test"\n${body}`;
const reading = (notation, formula) => check(`roll dice = "${notation}"\nvalue = ${formula}\noutcome = "done"`);
const near = (chance) => expect.closeTo(chance, 12);

describe("a formula reads", () => {
  const faces = [5, 2, 5, 2, 2, 6, 4];
  test.for([
    ["dice", 29],
    ["total(dice)", 29],
    ["sum(dice)", 26],
    ["sum(dice, >= 5)", 16],
    ["count(dice)", 7],
    ["count(dice, 2)", 3],
    ["count(dice, != 2)", 4],
    ["count(dice, highest(dice, 2))", 2],
    ["highest(dice)", 6],
    ["highest(dice, 4)", 4],
    ["highest(dice, 8)", 0],
    ["highest(dice, count(dice, 1))", 0],
    ["lowest(dice)", 2],
    ["lowest(dice, 4)", 4],
    ["sets(dice)", 2],
    ["sets(dice, 3)", 1],
    ["width(dice)", 3],
    ["height(dice)", 2],
    ["height(dice, 2)", 5],
    ["height(dice, 4)", 0],
    ["straight(dice)", 3],
    ["COUNT(Dice, 5) * 0.1 + 0.1", 0.3],
    ["0 * -dice", 0],
  ])("%s as %d", ([formula, value]) => {
    expect(rollCheck(reading("7d6 + 3", formula), {}, { faces }).values).toEqual({ value });
  });

  test.for([
    ["4d6kh2", "count(dice, 1)", [1, 1, 1, 6], 1],
    ["2d6!", "count(dice, 6)", [6, 1, 6, 2], 2],
    ["2d6!!", "highest(dice)", [6, 1, 6, 2], 14],
    ["2d20kl1 + 1d4", "natural(dice)", [17, 3, 4], 3],
    ["1d20 vs 1d20", "count(dice) * 10 + degree(dice)", [12, 2], 13],
    ["2d[0,0,1,3]", "count(dice, 0)", [0, 3], 1],
  ])("of %s, %s on %j as %d", ([notation, formula, faces, value]) => {
    expect(rollCheck(reading(notation, formula), {}, { faces }).values.value).toBe(value);
  });
});

describe("the odds", () => {
  test.for([
    ["5d6", "width(dice) == 3 and sets(dice) == 2", 300 / 7776],
    ["5d6", "straight(dice) == 5", 240 / 7776],
    ["10d10", "width(dice) == 1", 3628800 / 1e10],
    ["20d6!", "count(dice, 6) == 0", (5 / 6) ** 20],
    ["10d10>=8", "dice == 0 and count(dice, 1) > 0", 0.7 ** 10 - 0.6 ** 10],
    ["30d100", "highest(dice) == 100", 1 - 0.99 ** 30],
    ["8d6", "count(dice, highest(dice)) == 8", 6 / 6 ** 8],
    ["3d6!!", "lowest(dice) > 6", 1 / 216],
    ["3d100kl1 + 5", "highest(dice) == 100", 1e-6],
    ["6d10!!kh3", "dice > 0 and count(dice, > 10) == 0", 0.9 ** 6],
    ["1d6!", "dice % 2", 3 / 5],
  ])("of %s give %s its chance", ([notation, formula, chance]) => {
    const { outcomes } = checkOdds(check(`roll dice = "${notation}" outcome = if ${formula} then "yes" else "no"`));
    expect(outcomes).toEqual({ yes: near(chance), no: near(1 - chance) });
  });

  test.for([
    ["1d6!", "min(dice, 1000)", 1, 1000],
    ["1d6!", "3 - floor(dice / 2)", null, 3],
    ["2d6!", "count(dice, 6)", 0, null],
    ["2d6!", "count(dice, 1)", 0, 2],
    ["2d6!!", "lowest(dice)", 1, null],
    ["2d6!", "highest(dice)", 1, 6],
  ])("of %s give %s the ends %j and %j", ([notation, formula, min, max]) => {
    expect(checkOdds(reading(notation, formula)).values.value).toMatchObject({ min, max });
  });

  test("follow a roll that depends on the tail of another", () => {
    const text = check(`roll first = "1d6!" let raises = floor(first / 4) roll bonus = "(@raises)d6"
      damage = bonus outcome = "done" steps = raises`);
    const { damage, steps } = checkOdds(text).values;
    expect(damage).toMatchObject({ min: 0, max: null, mean: near(3.5 * steps.mean) });
  });

  test("follow two rolls that are each read against the other", () => {
    const text = check(`roll ours = "4d6" roll theirs = "4d6"
      lead = count(ours, > highest(theirs)) - count(theirs, > highest(ours))
      outcome = match lead { > 0: "won", 0: "tied", else: "lost" }`);
    const tied = [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + ((face ** 4 - (face - 1) ** 4) / 6 ** 4) ** 2, 0);
    expect(checkOdds(text).outcomes).toEqual({
      won: near((1 - tied) / 2),
      tied: near(tied),
      lost: near((1 - tied) / 2),
    });
  });

  test("list the outcomes in the order of the text, without those that can't happen", () => {
    const text = reading("1d2", "0").replace('"done"', 'match dice { 3: "never", 2: "high", else: "x" & dice }');
    expect(Object.entries(checkOdds(text).outcomes)).toEqual([
      ["high", 0.5],
      ["x1", 0.5],
    ]);
  });

  test.for([
    ["1000d100", "sets(dice)"],
    ["200d100", "dice * highest(dice, 50)"],
    ["12d6 * 2", "dice + width(dice)"],
  ])("of %s with %s are refused as over budget, at the roll", ([notation, formula]) => {
    const text = reading(notation, formula);
    const span = { start: text.indexOf(notation) - 1, end: text.indexOf(notation) + notation.length + 1 };
    expect(() => checkOdds(text)).toThrow(expect.objectContaining({ code: "ODDS_BUDGET_EXCEEDED", span }));
  });
});

test("rolls are made in the order of the text, but after those that they need", () => {
  const text = check(`roll first = "1d4" roll third = "(@second)d6" roll second = "1d2" outcome = "done"`);
  expect(Object.keys(rollCheck(text, {}, { faces: [4, 2, 6, 6] }).rolls)).toEqual(["first", "second", "third"]);
});

test("functions and tables take rolls and give notations", () => {
  const text = check(`input rank
    table step { 1: "1d4", 2: "1d6", else: "2d(@key)" }
    function spread(pool) = highest(pool) - lowest(pool)
    roll dice = step(rank) value = spread(dice) outcome = "done"`);
  expect(rollCheck(text, { rank: 8 }, { faces: [8, 3] }).values.value).toBe(5);
});

test("a check is read as people save it", () => {
  const text =
    "\ufeffcheck “Test” # a note\r\ninput\u00a0bonus = −1\r\nroll dice = '1D6 + @Bonus'\r\noutcome = “é” & dice\r\n";
  expect(rollCheck(text, {}, { faces: [4] }).outcome).toBe("é3");
});

test("the limit on dice is for the whole check", () => {
  const text = check(`roll a = "3d6" roll b = "3d6" outcome = "done"`);
  const refusal = expect.objectContaining({ code: "DICE_LIMIT_EXCEEDED" });
  expect(() => rollCheck(text, {}, { limits: { maxDice: 5 } })).toThrow(refusal);
});

describe("inputs", () => {
  const text = check(`input pool from 1 to 9 "Dice pool"
    input edge = 0 as switch
    input stance = "risky" one of "risky", "desperate"
    input extra = "1d4"
    roll dice = "(@pool)d6 + @extra"
    outcome = if stance == "desperate" and edge then "bold" else "plain"`);

  test("are described for a form", () => {
    expect(describeCheck(text)).toEqual({
      title: "Test",
      inputs: [
        { name: "pool", label: "Dice pool", kind: "number", min: 1, max: 9 },
        { name: "edge", kind: "switch", default: 0, min: 0, max: 1 },
        { name: "stance", kind: "choice", default: "risky", choices: ["risky", "desperate"] },
        { name: "extra", kind: "notation", default: "1d4" },
      ],
      rolls: ["dice"],
      values: [],
      outcomes: ["bold", "plain"],
      dice: [],
    });
  });

  test("are taken as a form gives them", () => {
    const { inputs, outcome } = rollCheck(text, { pool: " +2 ", edge: true, stance: "Desperate", extra: "" });
    expect([inputs, outcome]).toEqual([{ pool: 2, edge: 1, stance: "desperate", extra: "1d4" }, "bold"]);
  });

  test.for([
    [{}, "MISSING_INPUT", "pool", "from 1 to 9"],
    [{ pol: 2, pool: 2 }, "UNKNOWN_INPUT", "pool", "Did you mean `pool`?"],
    [{ pool: 2, luck: 1 }, "UNKNOWN_INPUT", '"Test"', "pool, edge, stance, extra"],
    [{ pool: 0 }, "INVALID_INPUT", "pool", "from 1 to 9"],
    [{ pool: 1.5 }, "INVALID_INPUT", "pool", "whole number"],
    [{ pool: Number.NaN }, "INVALID_INPUT", "pool", "whole number"],
    [{ pool: "1d4" }, "INVALID_INPUT", "pool", "whole number"],
    [{ pool: true }, "INVALID_INPUT", "pool", "whole number"],
    [{ pool: 2, edge: 2 }, "INVALID_INPUT", "edge", "1 or 0"],
    [{ pool: 2, stance: "safe" }, "INVALID_INPUT", "stance", "risky, desperate"],
    [{ pool: 2, extra: "1) + (1" }, "INVALID_INPUT", "extra", ""],
  ])("%j are refused before any die is rolled", ([inputs, code, place, hint]) => {
    const [fault] = validateCheck(text, inputs);
    expect(fault).toMatchObject({ code, hint: expect.stringContaining(hint) });
    expect(text.slice(fault.span.start, fault.span.end)).toBe(place);
    expect(() => rollCheck(text, inputs, { faces: [] })).toThrow(expect.objectContaining({ code }));
    expect(() => checkOdds(text, inputs)).toThrow(expect.objectContaining({ code }));
  });

  test("that make a later notation unsound are refused before the first die", () => {
    const late = check(`input n roll first = "1d6" roll second = "(@n)d6" outcome = "done"`);
    expect(validateCheck(late, { n: -1 })).toMatchObject([{ code: "INVALID_DICE_COUNT", params: { roll: "second" } }]);
    expect(() => rollCheck(late, { n: -1 }, { faces: [] })).toThrow(/second/);
  });

  test.for([[7], ["pool"], [[1]], [{ pool: {} }]])("%j are no inputs", ([inputs]) => {
    expect(() => rollCheck(text, inputs)).toThrow(expect.objectContaining({ code: "INVALID_OPTION" }));
  });
});

describe("a faulty check", () => {
  const done = 'outcome = "done"';
  const dice = `roll dice = "3d6" ${done}`;
  test.for([
    [`roll dice = 2d6 ${done}`, "CHECK_SYNTAX", "outcome", "quotes"],
    ['roll dice = "1d6"', "INVALID_RULE", '"Test"', "outcome ="],
    ["outcome = 3", "INVALID_RULE", "3", "success"],
    [`${dice} hits = count(dise, 6)`, "UNKNOWN_NAME", "dise", "`dice`"],
    [`${dice} hits = higest(dice)`, "UNKNOWN_NAME", "higest", "`highest`"],
    [`input pool roll dice = "(@pol)d6" ${done}`, "UNKNOWN_NAME", "@pol", "`pool`"],
    [`die rune { sun } roll dice = "2d[run]" ${done}`, "UNKNOWN_NAME", "d[run]", "`rune`"],
    [`input pool roll dice = "(@pool)d6 $ 1" ${done}`, "UNEXPECTED_CHARACTER", "$", ""],
    [`let odd = "1d6 $" roll dice = odd ${done}`, "UNEXPECTED_CHARACTER", "$", ""],
    [`die rune { sun, moon } roll dice = "2d[rune]kh1" ${done}`, "INVALID_RULE", "2d[rune]kh1", "symbols"],
    [`input dice ${dice}`, "DUPLICATE_NAME", "dice", "name of their own"],
    [`${dice} a = b b = a`, "CIRCULAR_RULE", "a", ""],
    [`roll dice = "(@dice)d6" ${done}`, "CIRCULAR_RULE", "@dice", ""],
    [`function f(x) = f(x) a = f(1) ${done}`, "CIRCULAR_RULE", "f", ""],
    [`${dice} hits = count(dice >= 5)`, "INVALID_RULE", "dice >= 5", "count(dice, >= 5)"],
    [`${dice} hits = count(dice, 5 or 6)`, "INVALID_RULE", "5 or 6", "two counts"],
    [`${dice} top = highest(dice, 0)`, "INVALID_RULE", "0", "from 1"],
    [`${dice} hits = total(dice, 1)`, "INVALID_RULE", "total", "only a roll"],
    [`${dice} hits = dice.total`, "INVALID_RULE", "dice.total", "total(dice)"],
    [`${dice} hits = 1 < dice < 5`, "INVALID_RULE", "1 < dice < 5", "`and`"],
    [`${dice} hits = "1d6" + 1`, "INVALID_RULE", '"1d6"', "roll name"],
    [`${dice} name = "text"`, "INVALID_RULE", "name", "`let`"],
    [`input bonus roll dice = bonus ${done}`, "INVALID_RULE", "bonus", "as notation"],
    ['input a outcome = if a then "hit" else 0', "INVALID_RULE", 'if a then "hit" else 0', "nothing"],
    ['input a outcome = if a then "hit" else "miss" b = outcome == "mis"', "INVALID_RULE", '"mis"', '"miss"'],
    [`input a = 7 from 1 to 6 ${done}`, "INVALID_INPUT", "a", "from 1 to 6"],
    [`input a from 6 to 1 ${done}`, "INVALID_RULE", "a", "from 1 to 6"],
  ])("%s is refused with %s at %s", ([body, code, place, hint]) => {
    const text = check(body);
    const [fault] = validateCheck(text);
    expect(fault).toMatchObject({ code, hint: expect.stringContaining(hint), line: expect.any(Number) });
    expect(text.slice(fault.span.start, fault.span.end)).toBe(place);
    expect(() => rollCheck(text, {}, { faces: [] })).toThrow(expect.objectContaining({ code }));
  });

  test.for([
    ["3d6", "natural(dice)"],
    ["2d20", "natural(dice)"],
    ["1d20", "degree(dice)"],
  ])("that reads %s for %s is refused", ([notation, formula]) => {
    const refusal = expect.objectContaining({ code: "NO_SUCH_FIGURE" });
    expect(() => rollCheck(reading(notation, formula))).toThrow(refusal);
    expect(() => checkOdds(reading(notation, formula))).toThrow(refusal);
  });

  test("that reads a natural of no d20 is refused before any die is rolled", () => {
    const text = check(`roll first = "1d20" roll second = "3d6" value = natural(second) ${done}`);
    expect(validateCheck(text, {})).toMatchObject([{ code: "NO_SUCH_FIGURE", params: { roll: "second" } }]);
  });

  const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
  test.for([
    ["long", "# ".repeat(60_000)],
    ["full of dice", numbered(101, (n) => `die d${n} { sun }`)],
    ["full of symbols", `die rune { sun${" + sun".repeat(20)} }`],
    ["nested", `a = ${"(".repeat(100)}1${")".repeat(100)}`],
    ["a long chain", `${numbered(1000, (n) => `let a${n} = a${n + 1}`)} let a1000 = 1`],
    ["doubling", `function f0(x) = x ${numbered(40, (n) => `function f${n + 1}(x) = f${n}(x) + f${n}(x)`)} a = f40(1)`],
  ])("that is %s is too large", ([, body]) => {
    expect(validateCheck(check(`${body}\n${done}`))).toMatchObject([{ code: "CHECK_TOO_LARGE" }]);
  });
});
