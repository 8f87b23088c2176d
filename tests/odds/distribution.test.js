import { chanceOf, distribution, preview } from "dicewright";
import { describe, expect, test } from "vitest";

const foundry = { dialect: "foundry" };
const roll20 = { dialect: "roll20" };

/** The code of a call's error, and the text that its span points at. */
function refusal(ask, notation, options) {
  try {
    ask(notation, options);
  } catch ({ code, span }) {
    return [code, notation.slice(span.start, span.end)];
  }
}

describe("distribution", () => {
  test("is plain data", () => {
    const odds = distribution("1d2-1d2");
    const [values, probabilities] = [
      [-1, 0, 1],
      [0.25, 0.5, 0.25],
    ];
    expect(odds).toStrictEqual({ min: -1, max: 1, mean: 0, stdDev: Math.SQRT1_2, values, probabilities, omitted: 0 });
    expect(JSON.parse(JSON.stringify(odds))).toStrictEqual(odds);
  });

  test.for([
    ["2d6r<2", undefined, 8],
    ["2d6r<2", foundry, 47 / 6],
    ["2d6r<2", roll20, 9],
    ["{4d6}kh1", undefined, 6797 / 1296],
    ["{4d6}kh1", foundry, 14],
    ["1d20cs>18", foundry, 0.1],
    ["{3d20+5}>21", roll20, 0.75],
    ["2d6mt", roll20, 1 / 6],
    ["10d10mt", roll20, 10 * (1 - 0.9 ** 10 - 0.9 ** 9)],
    ["8d6r8<3", foundry, 8 * (25 / 6)],
    ["(@n)d6+@bonus", { context: { n: 3, bonus: -1 } }, 9.5],
    ["1@die*2", { ...foundry, context: { die: "d4+2" } }, 6.5],
    ["[[1d4]]d6+?{Bonus|1}", { ...roll20, answers: { Bonus: 3 } }, 11.75],
    ["1d500000", undefined, 250000.5],
    ["1d20!>1", undefined, 210],
  ])("%s %j has the mean %d", ([notation, options, mean]) => {
    expect(distribution(notation, options).mean).toBeCloseTo(mean, 10);
  });

  test.for([
    ["1000d6", 1000, 6000],
    ["10000d6kh3", 3, 18],
    ["1d6!kh100", 1, 600],
    ["4d6!kl2", 2, 10],
    ["4d6!dl1", 3, null],
    ["4d6r1!dh1dl1", 4, null],
    ["-1d6!", null, -1],
    ["1d6!-1d6!", null, null],
    ["0*1d6!", 0, 0],
    ["2d6dl2r>0", 0, 0],
    ["(4d6kh2)dh2r>0", 0, 0],
    ["min(1d6!,1000)", 1, 1000],
    ["1d6!%3", 0, 2],
    ["(10d6!)>=5", 0, null],
    ["(10d6!)<3", 0, 10],
    ["(1d6!)d6", 1, null],
    ["(1d6!)d6kh2", 1, 12],
    ["1d(1d6!)", 1, null],
    ["{10d6+10d8}dh1dl1", 18, 126],
    ["abs(1d6!-1000)", 0, null],
    ["abs(1d6!-1002)", 1, null],
    ["abs(1d6!/10-1000)", 0, null],
    ["abs(1d6!-1d6!-1000)", 0, null],
    ["abs(100d6!-1000)", 0, null],
    ["abs(3d6!dl1-1000)", 0, null],
    ["-abs(1d6!*1000+1d6!-5500)", null, 0],
    ["(1d6!-1000)**2", 0, null],
    ["1d6!%500", 0, 499],
    ["1/(1d6!-1002)", -1, 1],
    ["(1d6!!)=1000", 0, 1],
    ["min(10d6!,1000)", 10, 1000],
  ])("%s runs from %s to %s", ([notation, min, max]) => {
    expect(distribution(notation)).toMatchObject({ min, max });
    expect(preview(notation)).toMatchObject({ min, max });
  });

  test.for([
    ["(1d100)d100", 1, 10000, 50.5 ** 2],
    ["(1d6!)d6!", 1, null, 4.2 ** 2],
    ["2d[0,0,1,3]", 0, 6, 2],
    ["1d[0,0,1,3]!", 0, null, 4 / 3],
    ["1d6!!p", 1, null, 4],
    // The lowest die is that of a d3, a d5 and a d7.
    ["{1d4!+1d6!+1d8!}dl1", 2, null, 10 / 3 + 4.2 + 36 / 7 - 1.6],
    // These means are icepool's.
    ["{1d4!+1d6!+1d8!}kh2", 2, 16, 8.914930555555555],
    ["max(1d5000,1d5000)", 1, 5000, 3333.8333],
  ])("%s runs from %s to %s, with the mean %s", ([notation, min, max, mean]) => {
    expect(distribution(notation)).toMatchObject({ min, max, mean: expect.closeTo(mean, 8) });
  });

  test("of the middle of three sums is icepool's, but that both drops take the same one of three equal sums", () => {
    const sums = ["10d6", "10d8", "10d10"].map((notation) => distribution(notation));
    const tied = sums[0].values.map((total) => sums.reduce((chance, odds) => chance * chanceOf(odds, total), total));
    const mean = tied.reduce((sum, extra) => sum + extra, 44.41339926007622);
    expect(distribution("{10d6,10d8,10d10}dl1dh1")).toMatchObject({ min: 10, max: 120, mean: expect.closeTo(mean, 9) });
  });

  test("keeps the digits of a rare total", () => {
    const { values, probabilities } = distribution("100d6");
    expect([values[0], probabilities[0] * 6 ** 100]).toEqual([100, expect.closeTo(1, 12)]);
  });

  test("reports the tail that it leaves out", () => {
    const { values, omitted, stdDev } = distribution("1d2!");
    expect(values.at(-1)).toBe(117);
    expect(omitted * 2 ** 59).toBeCloseTo(1, 9);
    expect(stdDev).toBeCloseTo(Math.sqrt(8), 12);
  });

  test("has a spread for totals whose squares overflow, and for those far from zero", () => {
    expect(distribution("1d2*10**200").stdDev / 1e200).toBeCloseTo(0.5, 12);
    expect(distribution("1d2+10**12").stdDev).toBeCloseTo(0.5, 12);
  });

  test.for([
    ["2+1d8r<9", "REROLL_LIMIT_EXCEEDED", "1d8r<9"],
    ["2+3d1!kh1", "EXPLODE_LIMIT_EXCEEDED", "3d1!"],
    ["1d(1d6)!!", "EXPLODE_LIMIT_EXCEEDED", "1d(1d6)!!"],
    ["1+6/(1d4-1)", "DIVISION_BY_ZERO", "6/(1d4-1)"],
    ["1/(1000d6-1000)", "DIVISION_BY_ZERO", "1/(1000d6-1000)"],
    ["1/(1d6!-1001)", "DIVISION_BY_ZERO", "1/(1d6!-1001)"],
    ["sqrt(1000-1d6!)", "NON_FINITE_RESULT", "sqrt(1000-1d6!)"],
    ["(1000-1d6!)d1", "INVALID_DICE_COUNT", "(1000-1d6!)"],
    ["1d6%(1d2-1)", "MODULO_BY_ZERO", "1d6%(1d2-1)"],
    ["1d20 vs 1/(1d2-1)", "DIVISION_BY_ZERO", "1/(1d2-1)"],
    ["1+sqrt(1d6-2)", "NON_FINITE_RESULT", "sqrt(1d6-2)"],
    ["(1d4-2)d6", "INVALID_DICE_COUNT", "(1d4-2)"],
    ["1d(1d4/2)", "INVALID_DICE_SIDES", "(1d4/2)"],
    ["4d6kh(1d4-2)", "INVALID_KEEP_DROP_COUNT", "kh(1d4-2)"],
    ["999999999d999999999", "DICE_LIMIT_EXCEEDED", "999999999d999999999"],
    ["1+1d999999999", "ODDS_BUDGET_EXCEEDED", "1d999999999"],
    ["3+5000d100", "ODDS_BUDGET_EXCEEDED", "5000d100"],
    ["2**1d6!", "ODDS_TAIL_TOO_HEAVY", "2**1d6!"],
  ])("refuses %s with %s", ([notation, ...expected]) => {
    expect(refusal(distribution, notation)).toEqual(expected);
    expect(distribution("2d6").mean).toBe(7);
  });
});

describe("preview", () => {
  test.for([
    ["7", 7, 7, 7],
    ["4dF", -4, 4, 0],
    ["5000d100+3", 5003, 500003, 252503],
    ["1d999999999", 1, 999999999, 500000000],
    ["(5000d100-3)*-2/4", -249998.5, -2498.5, -126248.5],
    ["1000d100*1000d100", 1e6, 1e10, 50500 ** 2],
    ["(1d100)d100", 1, 10000, 50.5 ** 2],
    ["5000d6!+2d20kh1", 5001, null, 21013.825],
    ["10000d10>=8", 0, 10000, 3000],
    ["floor(1d6/2)", 0, 3, 1.5],
    ["6/1d3", 2, 6, 3.6666666666667],
  ])("of %s", ([notation, min, max, average]) => {
    expect(preview(notation)).toStrictEqual({ min, max, average });
  });

  test("refuses what needs a distribution that is over budget, and does not estimate", () => {
    expect(refusal(preview, "floor(5000d100/2)")).toEqual(["ODDS_BUDGET_EXCEEDED", "5000d100"]);
  });

  test("finds a zero that lies between a divisor's ends", () => {
    expect(refusal(preview, "1/(1d6-2)")).toEqual(["DIVISION_BY_ZERO", "1/(1d6-2)"]);
  });
});

test.each([
  ["(1d4cf<2)sf=3", { "-3": 0.25, "-1": 0.25, 0: 0.5 }],
  ["(1d4df<2)min2df=3", { "-1": 0.5, 2: 0.25, 4: 0.25 }],
])("Foundry's %s deducts the failures that were marked inside its parentheses", (notation, chances) => {
  const { values, probabilities } = distribution(notation, { dialect: "foundry" });
  expect(Object.fromEntries(values.map((value, index) => [value, probabilities[index]]))).toEqual(chances);
});
