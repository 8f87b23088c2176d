import { criticalFormula, evaluate, rollTotals } from "dicewright";
import { describe, expect, test } from "vitest";
import { expectInvariants, thrown } from "./invariants.js";

const failing = () => {
  throw new RangeError("mine");
};

test.each([
  [undefined, undefined, "notation"],
  [6, undefined, "notation"],
  ["1d6", 6, "options"],
  ["1d6", { dialect: "d20" }, "dialect"],
  ["1d6", { context: "a" }, "context"],
  ["1d6", { onMissingVariable: "ignore" }, "onMissingVariable"],
  ["1d6", { seed: Number.NaN }, "seed"],
  ["1d6", { seed: {} }, "seed"],
  ["1d6", { faces: "4" }, "faces"],
  ["1d6", { faces: ["4"] }, "faces"],
  ["1d6", { faces: [1, "4"] }, '`options.faces[1]` is not usable: invalid type: string "4", expected a number'],
  ["1d6", { limits: { maxDice: -2 } }, "expected a whole number, 0 or more"],
  ["1d6", { rollDie: 4 }, "rollDie"],
  ["1d6", { seed: 1, faces: [1] }, "only one"],
  ["1d6", { limits: 5 }, "limits"],
  ["1d6", { limits: { maxRerolls: 1.5 } }, "limits.maxRerolls"],
  ["1d6", { limits: { maxDice: -1 } }, "limits"],
  ["1d6", { limits: { maxDice: 1e7 } }, "limits"],
  ["1d6", Object.defineProperty({}, "seed", { get: failing }), "options"],
])("wrong argument %#", (notation, options, named) => {
  expect(thrown(() => evaluate(notation, options))).toMatchObject({
    code: "INVALID_OPTION",
    message: expect.stringContaining(named),
  });
});

test("the other calls check their own arguments", () => {
  const calls = [
    () => rollTotals("1d6", -1),
    () => rollTotals("1d6", []),
    () => criticalFormula("1d6", { rule: "triple" }),
    () => criticalFormula("1d6", { times: 0 }),
    () => criticalFormula("1d6", Object.defineProperty({}, "rule", { get: failing })),
  ];
  for (const call of calls) expect(thrown(call).code).toBe("INVALID_OPTION");
});

test("null is the same as leaving an option out", () => {
  const nothing = { dialect: null, context: null, seed: null, faces: null, rollDie: null, limits: null };
  expect([evaluate("1d1", null).total, evaluate("1d1", nothing).total]).toEqual([1, 1]);
});

test("a lone surrogate or a NUL is refused at its place, or kept in a label", () => {
  for (const odd of ["\ud83c", "\0"]) {
    expect(thrown(() => evaluate(`1+${odd}`)).span).toEqual({ start: 2, end: 3 });
    expect(evaluate(`1[${odd}]+2`)).toMatchObject({ notation: `1[${odd}]+2`, parts: { right: { start: 5 } } });
  }
});

describe("a context", () => {
  test("may be circular or very deep, and only what is named is read", () => {
    const actor = Object.defineProperty({ level: 3 }, "unread", { get: failing, enumerable: true });
    actor.self = actor;
    expect(evaluate(`@${"self.".repeat(5000)}level`, { context: actor }).total).toBe(3);
  });

  test("has only its own properties, of which __proto__ can be one", () => {
    const context = JSON.parse('{"__proto__": 4, "list": [7]}');
    expect(evaluate("@__proto__+@list.0", { context }).total).toBe(11);
    expect(thrown(() => evaluate("@list.map", { context })).code).toBe("UNDEFINED_VARIABLE");
    expect(thrown(() => evaluate("@a", { context: Object.create({ a: 1 }) })).code).toBe("UNDEFINED_VARIABLE");
  });

  test("may hold a boolean only for the dialects that paste", () => {
    expect(evaluate("2*@a", { dialect: "foundry", context: { a: true } }).total).toBe(2);
    expect(thrown(() => evaluate("2*@a", { context: { a: true } })).code).toBe("INVALID_VARIABLE_VALUE");
  });

  test.each(["é", "größe.ü", "a".repeat(32), "a".repeat(33), "\ufeffa"])("may have a name such as %s", (name) => {
    expect(evaluate(`@{${name}}`, { context: { [name]: 7 } }).total).toBe(7);
  });

  test("may roll from a getter, also so much that the memory grows", () => {
    const get = () => evaluate("9+300000d1*0", { limits: { maxDice: 300_000 } }).total;
    const context = Object.defineProperty({ b: 1 }, "a", { get });
    expect(evaluate("@a+@b+2d1", { dialect: "foundry", context }).total).toBe(12);
  });

  test("gives a getter's error as the cause", () => {
    const context = Object.defineProperty({}, "a", { get: failing });
    for (const [dialect, notation] of [
      ["standard", "1+@a"],
      ["foundry", "1+@a"],
      ["roll20", "1+@{a}"],
    ]) {
      const error = thrown(() => evaluate(notation, { dialect, context }));
      expect([error.code, error.cause.message, error.span?.start]).toEqual(["INVALID_VARIABLE_VALUE", "mine", 2]);
    }
  });

  test.each([Number.NaN, Number.POSITIVE_INFINITY, {}, [], Symbol("a"), failing])("can't give %s as a value", (a) => {
    for (const dialect of ["standard", "foundry"]) {
      expect(thrown(() => evaluate("@a", { dialect, context: { a } })).code).toBe("INVALID_VARIABLE_VALUE");
    }
  });
});

describe("faces and rollDie", () => {
  test.each([[[]], [[1, 2]], [[0]], [[7]], [[1.5]], [[Number.NaN]]])("1d6 refuses the faces %j", (faces) => {
    expect(thrown(() => evaluate("1d6", { faces })).code).toBe("INVALID_FACE");
  });

  test.each([0, 7, 2.5, "3", undefined, Promise.resolve(3), Symbol("3")])("1d6 refuses %s from rollDie", (face) => {
    expect(thrown(() => evaluate("1d6", { rollDie: () => face }))).toMatchObject({
      code: "INVALID_FACE",
      span: { start: 0, end: 3 },
    });
  });

  test("a Fate die is the host's d3, and a coin its d2", () => {
    expect(evaluate("1dF+10*1dc", { dialect: "foundry", rollDie: (sides) => sides }).total).toBe(11);
  });

  test("what rollDie throws is the cause", () => {
    expect(thrown(() => evaluate("1d6", { rollDie: failing })).cause.message).toBe("mine");
  });

  test("rollDie may roll, also so much that the memory grows", () => {
    const rollDie = (sides) => evaluate(`200000d1*0+${sides}`, { limits: { maxDice: 200_000 } }).total;
    const result = evaluate("2d6[a]+1d8", { rollDie });
    expectInvariants(result);
    expect(result.rolls.map((die) => die.result)).toEqual([6, 6, 8]);
  });

  test("rollDie that calls itself without end is refused", () => {
    const rollDie = () => evaluate(`${"(".repeat(127)}1d6${")".repeat(127)}`, { rollDie }).total;
    expect(thrown(rollDie).code).toBe("INVALID_FACE");
    expect(evaluate("1d1", { seed: 1 }).total).toBe(1);
  });
});

test.each(["2d1+1", "2d1[é]", `2d1${"+1".repeat(126)} `, `2d1${"+1".repeat(127)}`])(
  "%s is the same with and without options",
  (notation) => {
    expect(evaluate(notation)).toStrictEqual(evaluate(notation, {}));
    expect(thrown(() => evaluate(`${notation}/0`)).toJSON()).toStrictEqual(
      thrown(() => evaluate(`${notation}/0`, {})).toJSON(),
    );
  },
);

test.each([255, 256, 2 ** 29, 2 ** 30, 2 ** 31, 2 ** 53 - 1])("%d crosses whole, as sides, face and total", (size) => {
  for (const value of [size - 1, size]) {
    expect(evaluate(`-1d${size}`, { faces: [value] })).toMatchObject({
      total: -value,
      rolls: [{ sides: size, result: value }],
      parts: { operand: { sides: size, total: value } },
    });
  }
});

test("a result stays intact through later calls", () => {
  const result = evaluate("4d6kh3[x]");
  const copy = structuredClone(result);
  evaluate("400000d6", { limits: { maxDice: 400_000 } });
  expect(result).toStrictEqual(copy);
  expect(evaluate("1d1+1").total).toBe(2);
});
