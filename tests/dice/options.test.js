import { criticalFormula, evaluate, evaluateRepeated, validate } from "dicewright";
import { afterEach, describe, expect, test, vi } from "vitest";
import { thrown } from "./invariants.js";

describe("a misspelt option", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  afterEach(() => warn.mockClear());

  test("is reported once on the console, and the call goes on", () => {
    expect([1, 2].map(() => evaluate("1d1", { dialct: "foundry" }).total)).toEqual([1, 1]);
    expect(warn.mock.calls).toEqual([
      ["dicewright: there is no option `dialct`, so it is ignored. Did you mean `dialect`?"],
    ]);
  });

  test("is also a warning of validate, among the limits too", () => {
    expect(validate("1d6", { Seed: 1, limits: { maxdice: 5 } })).toMatchObject([
      { severity: "warning", code: "UNKNOWN_OPTION", params: { name: "Seed", meant: "seed" } },
      { params: { name: "maxdice", meant: "maxDice" } },
    ]);
  });

  test("may be one of the call's own", () => {
    criticalFormula("1d6", { time: 3 });
    expect(warn.mock.lastCall[0]).toContain("`times`");
  });

  test("is not any extra field, nor one beside the option that it is like", () => {
    evaluate("1d6", { speaker: "Ada", flavor: "Attack", seed: 1, seeds: [1, 2] });
    expect(warn).not.toHaveBeenCalled();
  });
});

test("a context with a get method is asked for what it has no key for", () => {
  const context = Object.assign(new Map(Object.entries({ "str.mod": 3, typed: " +20", own: 0 })), { own: 100 });
  expect(evaluate("@str.mod+@typed+@own", { context }).total).toBe(123);
  expect(thrown(() => evaluate("@size", { context })).code).toBe("UNDEFINED_VARIABLE");
});

test("a variable that is read twice has one value", () => {
  let reads = 0;
  expect(evaluate("@a+@a", { context: Object.defineProperty({}, "a", { get: () => ++reads }) }).total).toBe(2);
});

describe("repeats", () => {
  test("are rolls of the notation, from one source", () => {
    const rolls = [[2], [6]].map((faces) => evaluate("1d6+@a", { faces, context: { a: 1 } }));
    expect(evaluateRepeated("2x 1d6+@a", { faces: [2, 6], context: { a: 1 } })).toStrictEqual(rolls);
  });

  test("share one limit on dice", () => {
    expect(evaluateRepeated("3#2d6", { limits: { maxDice: 6 } })).toHaveLength(3);
    const error = thrown(() => evaluateRepeated("3#2d6", { limits: { maxDice: 5 } }));
    expect(error).toMatchObject({ code: "DICE_LIMIT_EXCEEDED", params: { limit: "5" }, span: { start: 2, end: 5 } });
  });
});
