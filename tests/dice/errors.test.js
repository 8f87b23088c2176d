import { DicewrightError, evaluate, validate } from "dicewright";
import { describe, expect, test } from "vitest";
import { thrown } from "./invariants.js";

test.each([
  ["1d6 + ?", "UNEXPECTED_CHARACTER", "?"],
  ["1d6[🔥] + fire", "UNEXPECTED_CHARACTER", "fire"],
  ["1d6 3", "UNEXPECTED_TOKEN", "3"],
  ["(1,2)", "UNEXPECTED_TOKEN", "(1,2)"],
  ["(1d6", "UNEXPECTED_END", ""],
  ["1d6[fire", "UNEXPECTED_END", "["],
  ["flor(1.5)", "UNKNOWN_FUNCTION", "flor"],
  ["1+pow(2)", "INVALID_FUNCTION_ARITY", "pow(2)"],
  ["1d20+5>=15", "INVALID_MODIFIER", ">=15"],
  ["1d20+1d4>=15", "INVALID_MODIFIER", "1d20+1d4>=15"],
  ["(1d20 vs 10)d6", "NESTED_VERSUS", "(1d20 vs 10)d6"],
  ["1d20+@dex", "UNDEFINED_VARIABLE", "@dex"],
  ["1+@text", "INVALID_VARIABLE_VALUE", "@text"],
  ["(3/2)d6", "INVALID_DICE_COUNT", "(3/2)"],
  ["1d0", "INVALID_DICE_SIDES", "0"],
  ["4d6kh(-1)", "INVALID_KEEP_DROP_COUNT", "kh(-1)"],
  ["2+1d6/0*3", "DIVISION_BY_ZERO", "1d6/0"],
  ["1%0", "MODULO_BY_ZERO", "1%0"],
  ["1/10**400", "NON_FINITE_RESULT", "10**400"],
  ["6000d6+6000d8", "DICE_LIMIT_EXCEEDED", "6000d8"],
  ["2+1d1!", "EXPLODE_LIMIT_EXCEEDED", "1d1!"],
  ["1d6r<7", "REROLL_LIMIT_EXCEEDED", "1d6r<7"],
])("%s is %s", (notation, code, place) => {
  const options = { context: { text: "1d4" } };
  const error = thrown(() => evaluate(notation, options));
  expect(error).toBeInstanceOf(DicewrightError);
  expect([error.code, notation.slice(error.span.start, error.span.end)]).toEqual([code, place]);
  expect(validate(notation, options)).toMatchObject([{ severity: "error", code, span: error.span }]);
  expect(evaluate("1d1+1").total).toBe(2);
});

test.each([
  ["foundry", "3d6!", "`3d6x`"],
  ["foundry", "4d6!kh3", "`4d6x6kh3`"],
  ["foundry", "5d10>=8f1", "`5d10cs>=8df1`"],
  ["foundry", "2d6ro<3", "`2d6r<3`"],
  ["foundry", "4d6 kh3", "`4d6kh3`"],
  ["foundry", "1d4^2", "`pow(1d4, 2)`"],
  ["foundry", "1d20+@{str}", "`1d20 + @str`"],
  ["roll20", "3d6x>4", "`3d6!>5`"],
  ["roll20", "1d20+@str", "`1d20 + @{str}`"],
  ["roll20", "2^3", "`2 ** 3`"],
  ["standard", "2d6rr<2", "`2d6r<2`"],
  ["standard", "[[1d4]]d6", "`(1d4)d6`"],
  ["standard", "3d6ms>10", "foundry dialect"],
  ["standard", "1d20+?{Bonus|2}", "roll20 dialect"],
  ["standard", "flor(2)", "`floor(…)`"],
  ["standard", "/r 1d20", "chat command"],
])("%s refuses %s with a hint of %s", (dialect, notation, hint) => {
  expect(thrown(() => evaluate(notation, { dialect })).hint).toContain(hint);
});

describe("validate", () => {
  test("finds nothing in a good notation", () => {
    expect(validate("4d6kh3+@str", { context: { str: 1 } })).toEqual([]);
  });

  test("warns of a fault that only some rolls have", () => {
    expect(validate("10/(1d100-1)")).toMatchObject([{ severity: "warning", code: "DIVISION_BY_ZERO" }]);
  });

  test("reports wrong arguments rather than throwing", () => {
    expect([...validate(null), ...validate("1", { dialect: 3 })].map(({ code }) => code)).toEqual([
      "INVALID_OPTION",
      "INVALID_OPTION",
    ]);
  });

  test("never asks the host's dice", () => {
    expect(validate("1d6", { rollDie: () => expect.unreachable() })).toEqual([]);
  });
});
