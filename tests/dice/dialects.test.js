import { evaluate, listInputs, reroll, verify } from "dicewright";
import { describe, expect, test } from "vitest";
import { thrown } from "./invariants.js";

function totalOrCode(notation, dialect, faces) {
  const next = [...faces];
  try {
    return evaluate(notation, { dialect, rollDie: () => next.shift() }).total;
  } catch {
    return "error";
  }
}

test.each([
  ["1d20cs>18", [18], [18, 0, 18]],
  ["2d6r<2", [1, 2, 1, 5, 6], [7, 3, 11]],
  ["3d6>3", [3, 4, 2], [1, "error", 2]],
  ["4d6kh3kl2", [3, 6, 2, 5], [3, 8, 8]],
  ["2d6kh1r1", [1, 1, 4, 6], [4, 4, 6]],
  ["{2d6}kh1", [3, 5], [5, 8, 5]],
  ["2d6kh0", [3, 5], [0, 5, 0]],
  ["(5/2)d6", [1, 1, 1], ["error", 3, 3]],
  ["(-2)d6", [1, 2], ["error", -3, "error"]],
  ["{1d6,5}kh1", [2], [5, 5, "error"]],
  ["2d6min3kl1", [2, 1], [3, 3, "error"]],
])("%s on %j in standard, foundry and roll20", (notation, faces, totals) => {
  expect(["standard", "foundry", "roll20"].map((dialect) => totalOrCode(notation, dialect, faces))).toEqual(totals);
});

test.each([
  ["2D20KH1 + 5", "2d20kh1+5"],
  ["\ufeff1d6\u00a0+\u202f2\r\n", "1d6+2"],
  ["1d6 − 1 – 2 — 3", "1d6-1-2-3"],
  ["2×1d6÷4", "2*1d6/4"],
  ["（1d6＋1）\u200b", "(1d6+1)"],
])("%j, as pasted, rolls like %s in every dialect", (pasted, clean) => {
  for (const dialect of ["standard", "foundry", "roll20"]) {
    expect(evaluate(pasted, { dialect, seed: 1 }).total).toBe(evaluate(clean, { dialect, seed: 1 }).total);
  }
});

test.each([
  ["2d6!!p", [6, 2, 6, 3], 15],
  ["3d6mi2", [1, 4, 6], 12],
  ["3d6ma5", [1, 4, 6], 10],
  ["2d6e6", [6, 2, 3], 11],
  ["2d6rr1", [1, 2, 1, 3], 5],
  ["4d6pl1", [1, 4, 6, 2], 12],
  ["2d+1", [3, 5], 9],
  ["1d−2", [1], -1],
  ["2dx5", [1, 2], 15],
  ["1d6*3d6>4", [4, 5, 6, 1], 8],
  ["1d20+5 # attack", [10], 15],
  ["2d[0,0,1,3]", [3, 0], 3],
  ["3d[-1, .5, 2]kh2", [-1, 0.5, 2], 2.5],
])("standard reads %s", (notation, faces, total) => {
  expect(evaluate(notation, { faces }).total).toBe(total);
});

describe("foundry", () => {
  const roll = (notation, faces, context) => evaluate(notation, { dialect: "foundry", faces, context });

  test.each([
    ["3d6cs", [6, 5, 6], 2],
    ["3d6cf", [1, 5, 6], 1],
    ["3d6df", [1, 5, 6], 10],
    ["3d6cs>4sf", [2, 5, 6], 0],
    ["2d6dl2", [1, 5], 0],
    ["6d6cf<3df", [6, 5, 4, 3, 2, 1], -2],
    ["6d6cf<3sf", [6, 5, 4, 3, 2, 1], -3],
    ["3d6evendf", [2, 3, 4], 1],
    ["3d6oddsf", [2, 3, 4], -5],
    ["6d6dl0", [6, 5, 4, 3, 2, 1], 20],
    ["6d6dh0", [6, 5, 4, 3, 2, 1], 15],
    ["4d10cs>=8x>=9", [9, 8, 2, 3, 6], 2],
    ["2d10cs>=8r1", [1, 8, 9], 2],
    ["2d6evenx", [6, 3, 5], 1],
    ["1d20adv + 5", [4, 17], 22],
    ["1d20adv2", [4, 17, 19], 19],
    ["1d20dis", [4, 17], 4],
    ["1d20advr1=1", [1, 5, 9], 9],
    ["2d6adv", [6, 1, 4, 4], 8],
    ["2d6advmin3", [6, 1, 2, 6], 9],
    ["2d6xdis", [6, 1, 4, 4, 2], 9],
    ["3d6adv1kh2", [6, 6, 1, 5, 5, 5], 10],
    ["1d20cs<=(@skill+2)", [12], 1],
    ["{1d6,1d6,1d6}kh2cs>2", [3, 4, 5], 2],
    ["hypot(3,4) + log2(8) + sign(-4) + max(2)", [], 9],
  ])("%s", (notation, faces, total) => {
    expect(roll(notation, faces, { skill: 10 }).total).toBe(total);
  });

  test("advantage on several dice is a group, whose dice can be rerolled one by one", () => {
    const result = roll("2d6adv", [6, 1, 4, 4]);
    expect([verify(result), reroll(result, [1], { faces: [5] }).total]).toEqual([[], 11]);
  });

  test("an added die goes to the end of its term", () => {
    expect(roll("2d6x", [6, 2, 3]).rolls.map(({ result }) => result)).toEqual([6, 2, 3]);
  });

  test("a number that fused letters would lose is an error", () => {
    expect(thrown(() => roll("4d6xkh3")).message).toContain("4d6x6kh3");
  });

  test("a pasted number, with its sign, is a variable, and a fragment points at its reference", () => {
    const { parts } = roll("1@die + @mod", [4], { die: "d8", mod: -2 });
    expect(parts.left).toMatchObject({ type: "dice", sides: 8, start: 0, end: 5 });
    expect(parts.right).toEqual({ type: "variable", name: "mod", value: -2, total: -2, start: 8, end: 12 });
  });

  test("new data for the same notation is pasted anew", () => {
    expect([1, 1, 1, "2+3", 1].map((a) => roll("@a*2", [], { a }).total)).toEqual([2, 2, 2, 8, 2]);
  });

  test("an object with a text form of its own is pasted as that", () => {
    const scaling = { increase: 2, toString: () => "3" };
    expect(roll("@scaling + @scaling.increase", [], { scaling }).total).toBe(5);
  });

  test("a fault inside a value points at the reference and names it", () => {
    const { span, message } = thrown(() => roll("1d6 + @bonus + 1", [], { bonus: "2 $ 3" }));
    expect([span, message]).toEqual([{ start: 6, end: 12 }, expect.stringContaining("`bonus`")]);
  });
});

describe("roll20", () => {
  const roll = (notation, options) => evaluate(notation, { dialect: "roll20", ...options });

  test.each([
    ["@{STR} + @{selected|str} + @{hp|max}", { Str: 2, hp_max: 10 }, 14],
    ["#attack * 2", { "#attack": "%{bonus}+1", bonus: 3 }, 5],
    ["@{rank_@{slot}}", { slot: 2, rank_2: 7 }, 7],
    ["[Attack] 1 + [STR] 2 + [[3[PROF]]]", {}, 6],
  ])("%s", (notation, context, total) => {
    expect(roll(notation, { context }).total).toBe(total);
  });

  test("a die that an explosion adds is rerolled too", () => {
    expect(roll("1d6!r1", { faces: [6, 1, 3] }).total).toBe(9);
  });

  test("a query takes its answer, an option's label, or its default", () => {
    const notation = "?{Cover|None,0|Half,2|Most,?{How much&#124;5&#125;} + ?{Bonus|1}";
    const totals = [{}, { Cover: "Half", Bonus: 3 }, { Cover: "Most" }].map(
      (answers) => roll(notation, { answers }).total,
    );
    expect(totals).toEqual([1, 5, 6]);
    expect(roll("?{A|x,?{B&#124;y&#44;?{C&amp;#124;7&amp;#125;&#124;z&#44;0&#125;|w,0}").total).toBe(7);
    expect(thrown(() => roll("1+?{Bonus}"))).toMatchObject({ code: "UNANSWERED_QUERY", span: { start: 2, end: 10 } });
  });

  test("an answer can name an option by its value, whatever the labels", () => {
    const slot = (Slot) => roll("?{Slot|1,2|2,3|3,4}", { answers: { Slot } }).total;
    expect([slot(3), slot({ value: 3 }), slot({ value: "2" })]).toEqual([4, 3, 2]);
    expect(thrown(() => slot({ value: 1 }))).toMatchObject({ code: "UNKNOWN_CHOICE", params: { value: "1" } });
  });

  test("attributes in a circle are refused with their names", () => {
    const { code, message } = thrown(() => roll("1+@{a}", { context: { a: "@{b}", b: "1+@{a}" } }));
    expect([code, message]).toEqual(["CIRCULAR_REFERENCE", expect.stringContaining("@{a} → @{b} → @{a}")]);
  });

  test.each(["1", ""])("attributes that double at each level, down to %j, are refused", (last) => {
    const context = Object.fromEntries(
      Array.from({ length: 60 }, (_, level) => [`a${level}`, `@{a${level + 1}}@{a${level + 1}}`]),
    );
    expect(thrown(() => roll("@{a0}", { context: { ...context, a60: last } }))).toMatchObject({
      code: "EXPANSION_LIMIT_EXCEEDED",
      message: expect.stringContaining("a0"),
    });
  });
});

test("listInputs gives each variable and query once, before any is known", () => {
  const names = (...request) => listInputs(...request).variables.map(({ name }) => name);
  expect(names("@a+@{b c}+@a")).toEqual(["a", "b c"]);
  expect(names("1@scale.die", { dialect: "foundry" })).toEqual(["scale.die"]);
  expect(names("@{attack}", { dialect: "roll20", context: { attack: "@{str}" } })).toEqual(["attack", "str"]);
  expect(listInputs("?{Size|Small,4|8}+?{Size}+?{Bonus}", { dialect: "roll20" }).queries).toEqual([
    {
      prompt: "Size",
      default: "4",
      choices: [
        { label: "Small", value: "4" },
        { label: "8", value: "8" },
      ],
      span: { start: 0, end: 17 },
    },
    { prompt: "Bonus", choices: [], span: { start: 26, end: 34 } },
  ]);
});
