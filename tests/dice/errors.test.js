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
  ["standard", "4d6x6kh3", "`4d6!6kh3`"],
  ["standard", "2d6x100", "`2d6 * 100`"],
  ["standard", "(2d6+6) X 5", "`(2d6 + 6) * 5`"],
  ["standard", "4d6-L", "`4d6dl1`"],
  ["standard", "3W6+1", "`3d6 + 1`"],
  ["standard", "6d10t7", "`6d10>=7`"],
  ["standard", "1d20+5 attack", "`#`"],
  ["standard", "2d+1 cut", "`#`"],
  ["standard", "2d6 x 10 + @max[x]", "`2d6 * 10 + @max[x]`"],
  ["standard", "1d20+5>=15", "`vs`"],
  ["standard", "1d20+5>15", "`vs`"],
  ["roll20", "1d20+5>15", "braces"],
  ["standard", "1d20+5 vs. AC 15", "`1d20 + 5 vs 15`"],
  ["standard", "1d20+1d4+5 adv", "`2d20kh1 + 1d4 + 5`"],
  ["standard", "２ｄ６＋１", "`2d6 + 1`"],
  ["standard", "3T6", "`3d6`"],
  ["standard", "1d20=>15", "`1d20>=15`"],
  ["standard", "1d6//2", "`floor`"],
  ["standard", "4d6e6e5", "one comparison"],
  ["standard", "4d6e", "`!`"],
  ["standard", "4d6pl", "its number"],
  ["standard", "4d6rol1", "rank"],
  ["standard", "(1d6,1d8)kh1", "braces"],
  ["standard", "2d+1d", "sides"],
  ["standard", "1d[1..6]", "each face"],
  ["standard", "2(1d6)", "`*`"],
  ["standard", "1d20 + STR", "`@`"],
  ["standard", "4d6ra6", "`xo`"],
  ["standard", "!r 1d20", "chat command"],
  ["roll20", "1d20 #bonus", "comment"],
  ["standard", "6x 4d6kh3", "`evaluateRepeated`"],
  ["standard", "6#4d6kh3", "`evaluateRepeated`"],
  ["foundry", "2d+1", "`2d6 + 1`"],
  ["foundry", "4d6mi2", "`4d6min2`"],
  ["roll20", "1d20adv+5", "`2d20kh1 + 5`"],
  ["standard", "[[1d4]]d6", "`(1d4)d6`"],
  ["standard", "3d6ms>10", "foundry dialect"],
  ["standard", "1d20+?{Bonus|2}", "roll20 dialect"],
  ["standard", "flor(2)", "`floor(…)`"],
  ["standard", "/r 1d20", "chat command"],
])("%s refuses %s with a hint of %s", (dialect, notation, hint) => {
  expect(thrown(() => evaluate(notation, { dialect })).hint).toContain(hint);
});

test.each([
  ["standard", "3d6ro!=1", "not equal"],
  ["foundry", "3d6r!=1", "not equal"],
  ["standard", "3d6x5+@a", "multiply or explode"],
  ["standard", "3d6x5", "multiply or explode"],
  ["standard", "4d6kh3 x6", "several times"],
  ["standard", "5d10kh3-L", "`dl`"],
  ["roll20", "1d{2,3,4}", "standard dialect"],
  ["standard", "2d6r", "each in its own way"],
  ["standard", "3d6x6cs", "foundry dialect"],
  ["standard", "4d6x6kh3kl2", "foundry dialect"],
  ["foundry", "{4d6!}kh1", "standard"],
  ["roll20", "4d6x6kh3r1", "foundry dialect"],
])("%s refuses %s and suggests no formula, as none surely means the same", (dialect, notation, words) => {
  const { hint } = thrown(() => evaluate(notation, { dialect }));
  expect(hint).toContain(words);
  expect(hint).not.toMatch(/`\S*\dd\d/);
});

test("a diagnostic carries the names and figures of its message", () => {
  const params = (notation) => validate(notation)[0].params;
  expect(params("1d6 ?")).toEqual({ text: "?", dialect: "standard" });
  expect(params("1d6 3")).toMatchObject({ text: "3" });
  expect(params("(3/2)d6")).toEqual({ value: "1.5" });
});

describe("validate", () => {
  const found = (notation, options) =>
    validate(notation, options).map(({ severity, span, params }) => [
      severity,
      notation.slice(span.start, span.end),
      params.suggestion,
    ]);
  const context = { level: 3, abilities: { str: { mod: 2 } } };

  test("reports every unknown variable once, with a near miss", () => {
    expect(found("@levle + @abilites.str.mdo + @luck + @levle", { context })).toEqual([
      ["error", "@levle", "level"],
      ["error", "@abilites.str.mdo", "abilities.str.mod"],
      ["error", "@luck", undefined],
    ]);
    expect(found("@{levl} + @{luck}", { context, dialect: "roll20" })).toEqual([
      ["error", "@{levl}", "level"],
      ["error", "@{luck}", undefined],
    ]);
  });

  test("warns of a variable that is read as zero", () => {
    expect(found("1d20 + @Level", { context, onMissingVariable: "zero" })).toEqual([["warning", "@Level", "level"]]);
    expect(found("1d6 + @level-1", { context, dialect: "foundry" })).toEqual([["warning", "@level-1", "level - 1"]]);
  });

  test.each([
    ["1d{2,3,4}", "1d{2,3,4}"],
    ["{1d6,1d8}d1", "{1d6,1d8}d1"],
    ["(4d6)d1", "(4d6)d1"],
    ["5d6kh4d1", "kh4d1"],
    ["4d6kh3kl1", "kl1"],
    ["5d6kh3dl1", "dl1"],
    ["2d6ro1ro2", "ro2"],
    ["4d6k>3", ">3"],
    ["2d20adv", "2d20adv"],
    ["3d6<=12", "<=12"],
    ["4d6kh3>=15", ">=15"],
    ["1d4*5d6>=5", "5d6>=5"],
    ["2*1d20>=15", "1d20>=15"],
    ["2d20kh3", "kh3"],
    ["2d20d6", "d6"],
    ["3d6>=11", ">=11"],
    ["5+1d20>=15", "1d20>=15"],
    ["3d6cs!=1", "!=1"],
    ["3d6ro!=1", "!=1", "roll20"],
    ["2d6x100", "x100", "foundry"],
    ["6d6dl0", "dl0", "foundry"],
  ])("warns that %s rolls, but surprises", (notation, place, dialect) => {
    expect(found(notation, { dialect })).toEqual([["warning", place, undefined]]);
  });

  test("lets a variable turn a modifier off", () => {
    expect(validate("2d6ro<@{off}", { dialect: "roll20", context: { off: 0 } })).toEqual([]);
  });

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
