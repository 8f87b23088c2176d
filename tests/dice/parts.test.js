import { evaluate } from "dicewright";
import { describe, expect, test } from "vitest";
import { expectInvariants } from "./invariants.js";

const context = { str: 3 };

function roll(notation, faces, dialect) {
  const result = evaluate(notation, { faces, context, dialect });
  expectInvariants(result);
  return result;
}

test.each([
  ["1d20+5", [12]],
  ["(1d6+2)*3", [4]],
  ["4d6kh3", [3, 6, 2, 5]],
  ["4d6kh3kl1", [3, 6, 2, 5]],
  ["{1d6,1d8}kh1", [2, 7]],
  ["floor(1d10/2)", [7]],
  ["1d20+@str", [11]],
  ["1d20 vs 15", [20]],
  ["1d20cs>18", [19]],
  ["5d6>=5", [5, 6, 1, 2, 5]],
  ["5d6>=5*2", [5, 6, 1, 2, 5]],
  ["4d6r<3!", [1, 6, 3, 4, 5, 2]],
])("the tree of %s", (notation, faces) => {
  expect(roll(notation, faces).parts).toMatchSnapshot();
});

describe("the fields of each arm", () => {
  const equals = (value) => ({ operator: "=", value });
  const results = (...values) => values.map((result) => ({ result }));
  test.each([
    ["2.5", [], { type: "literal", value: 2.5, total: 2.5 }],
    ["@str", [], { type: "variable", name: "str", value: 3, total: 3 }],
    [
      "2d%",
      [40, 100],
      { type: "dice", count: 2, sides: 100, total: 140, rolls: [{ critical: false }, { critical: true }] },
    ],
    ["2dF", [-1, 1], { type: "fateDice", count: 2, total: 0, rolls: [{ sides: 0, result: -1 }, { fumble: false }] }],
    ["(1)", [], { type: "grouped", inner: { start: 1, end: 2 } }],
    ["2^3^2", [], { type: "binaryOp", operator: "**", left: { total: 2 }, right: { total: 9 }, total: 512 }],
    ["-2**2", [], { type: "unaryOp", operator: "-", operand: { total: 4 }, total: -4 }],
    [
      "MAX(1,2,3)",
      [],
      { type: "functionCall", name: "max", args: [{ total: 1 }, { total: 2 }, { total: 3 }], total: 3 },
    ],
    ["{1,2}", [], { type: "group", parts: [{ total: 1 }, { total: 2 }], total: 3 }],
    ["1d20+9 vs 10", [1], { type: "versus", roll: { total: 10 }, dc: { total: 10 }, degree: 1, total: 10 }],
    [
      "2d6dh",
      [4, 2],
      { type: "modifier", specs: [{ kind: "drop", selector: "highest", count: 1 }], target: { total: 6 }, total: 2 },
    ],
    [
      "1d6!>4",
      [5, 2],
      { type: "explode", variant: "standard", threshold: { operator: ">", value: 4 }, rolls: results(5, 2) },
    ],
    ["1d6!!", [6, 2], { type: "explode", variant: "compound", rolls: [{ result: 8, initialResult: 6 }] }],
    ["1d6!p", [6, 6, 1], { type: "explode", variant: "penetrating", rolls: results(6, 5, 0), total: 11 }],
    [
      "1d6ro1",
      [1, 1],
      { type: "reroll", once: true, condition: equals(1), rolls: [{ modifiers: ["rerolled", "dropped"] }, {}] },
    ],
    [
      "1d6min3",
      [1],
      { type: "dieBound", bound: "min", value: 3, total: 3, target: { total: 1, rolls: [{ initialResult: 1 }] } },
    ],
    [
      "3d6sd",
      [2, 6, 4],
      { type: "sort", order: "descending", rolls: results(6, 4, 2), target: { rolls: results(2, 6, 4) } },
    ],
    ["1d20cf2cs", [2], { type: "critThreshold", successThresholds: ["default"], failThresholds: [equals(2)] }],
    ["3d6>4f1", [5, 1, 6], { type: "successCount", failThreshold: equals(1), successes: 2, failures: 1, total: 1 }],
    ["2dc", [0, 1], { type: "coin", count: 2, rolls: results(0, 1), total: 1 }, "foundry"],
    ["2d6xo1=6", [6, 6, 6], { type: "explode", once: true, cap: 1, threshold: equals(6), total: 18 }, "foundry"],
    [
      "2d6sf<3",
      [2, 5],
      { type: "tally", rule: "subtractFailures", total: 3, target: { rolls: [{ count: -2 }, {}] } },
      "foundry",
    ],
    ["1d6ms<=5", [2], { type: "margin", threshold: { operator: "<=", value: 5 }, total: 3 }, "foundry"],
    ["1d6r1r2", [2, 1, 3], { type: "reroll", condition: equals(1), otherConditions: [equals(2)], total: 3 }, "roll20"],
    ["3d6mt", [4, 1, 4], { type: "match", size: 2, sets: 1, counted: true, total: 1 }, "roll20"],
  ])("%s", (notation, faces, fields, dialect) => {
    expect(roll(notation, faces, dialect).parts).toMatchObject({ ...fields, start: 0, end: notation.length });
  });
});

describe("always", () => {
  test("the result has the successes, failures and degree of the parts that made them", () => {
    expect(roll("2d6>3f1 + 2d6>5", [4, 1, 6, 6])).toMatchObject({ successes: 3, failures: 1, total: 2 });
    expect(roll("{2d6>3, 2d6>3}kh1", [4, 1, 6, 6])).toMatchObject({ successes: 2, failures: 0 });
    expect(roll("2*(1d20 vs 30)", [20])).toMatchObject({ degree: 1, natural: 20, total: 40 });
    expect(Object.keys(roll("1d20", [20]))).toEqual(["total", "notation", "rolls", "parts"]);
  });

  test("a die in the parts is the very object in the rolls", () => {
    const { parts, rolls } = roll("2d6!s", [6, 3, 1]);
    expect(parts.target.target.rolls[0]).toBe(rolls[2]);
  });

  test.each(["-0", "0*-1", "-1d6%1", "ceil(-0.5)", "(-0)d6", "1d6min(-0)", "@zero"])(
    "%s has no negative zero",
    (notation) => {
      expectInvariants(evaluate(notation, { context: { zero: -0 } }));
    },
  );

  test("only a group of several members has keptIndices, and only after a keep or drop", () => {
    expect(roll("{1d6,1d6,1d6}dl1", [3, 1, 5]).parts.target).toMatchObject({ keptIndices: [0, 2], total: 8 });
    expect(roll("{2d6}kh1", [3, 1]).parts.target).not.toHaveProperty("keptIndices");
    expect(roll("{1d6,1d6}", [3, 1]).parts).not.toHaveProperty("keptIndices");
    expect(roll("{1d6,1d6,1d6}kh2kl1", [3, 1, 5], "foundry").parts.target.target.keptIndices).toEqual([0]);
  });

  test("a missing variable that is read as zero has a value and a total", () => {
    for (const [dialect, notation] of [
      ["standard", "@no"],
      ["foundry", "@no"],
      ["roll20", "@{no}"],
    ]) {
      const { parts } = evaluate(notation, { dialect, onMissingVariable: "zero" });
      expect(parts).toEqual({ type: "variable", name: "no", value: 0, total: 0, start: 0, end: notation.length });
    }
  });

  test("dice rolled for a parameter are meta dice, and no part", () => {
    const { parts, rolls } = roll("2d6kh(1d2)", [1, 3, 5]);
    expect(rolls.map(({ modifiers }) => modifiers)).toEqual([["meta", "dropped"], ["dropped"], ["kept"]]);
    expect(parts).toMatchObject({ specs: [{ count: 1 }], target: { type: "dice", count: 2 } });
  });

  test("a label is on the part before it, and spans count UTF-16 units", () => {
    const { parts, notation } = roll("2d6kh1[🔥 fire] + 3[cold]", [1, 2]);
    expect([parts.left.label, parts.right.label]).toEqual(["🔥 fire", "cold"]);
    expect(notation.slice(parts.right.start, parts.right.end)).toBe("3");
  });
});
