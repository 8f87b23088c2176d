import { criticalFormula, evaluate, evaluateInline, normalize, render, subtotals, toFoundry } from "dicewright";
import { describe, expect, test } from "vitest";
import { foundryTotal } from "./foundry-total.js";
import { thrown } from "./invariants.js";

test.each([
  ["(2d6+3)[slashing]+1d8[fire]", [2, 5, 4], { slashing: 10, fire: 4 }],
  ["1d6[fire]+2+1d6[fire]-1[cold]", [2, 5], { fire: 7, none: 2, cold: -1 }],
  ["2*(1d6[fire]+4[cold])/4", [6], { fire: 3, cold: 2 }],
  ["(1d6[fire]+1)[cold]", [6], { fire: 6, cold: 1 }],
  ["{1d6[fire],1d8[cold]}kh1", [2, 7], { cold: 7 }],
  ["floor(1d6[fire]/2)+floor((1[a]+2[b])/2)", [5], { fire: 2, none: 1 }],
])("the subtotals of %s", (notation, faces, expected) => {
  const shares = subtotals(evaluate(notation, { faces }));
  expect(shares.map(({ label = "none", total }) => [label, total])).toEqual(Object.entries(expected));
});

test.each([
  ["2d6[fire]+@str", { rule: "double" }, "4d6[fire] + 3"],
  ["2d6r1+1d4!+3", { times: 3 }, "6d6r1 + 3d4! + 3"],
  ["4d6kh3+1", {}, "(4d6kh3 + 4d6kh3) + 1"],
  ["{1d8+1,1d6}kh1", {}, "{2d8 + 1, 2d6}kh1"],
  ["(2d6+3)[slashing]", { rule: "multiply" }, "((2d6 * 2) + 3)[slashing]"],
  ["2d6![fire]+4d6kh3+3", { rule: "maximize" }, "12[fire] + 21"],
  ["1d8+3", { rule: "addMaximum" }, "(1d8 + 8) + 3"],
  ["(@str)d6x+@str", { dialect: "foundry" }, "6d6x + 3"],
])("the critical formula of %s with %j", (notation, options, formula) => {
  expect(criticalFormula(notation, { context: { str: 3 }, ...options })).toBe(formula);
});

test.each([
  ["2 + D20 + @str - 1", "standard", "1d20 + 4"],
  ["(floor(@str/2))d6K+@low", "standard", "1d6kh1 - 2"],
  ["10-1d6+1", "standard", "11 - 1d6"],
  ["1d20+@low[STR]+0", "standard", "1d20 - 2[STR]"],
  ["@low^1d2", "standard", "(-2) ** 1d2"],
  ["1@die+@str*2", "foundry", "1d8 + 6"],
  ["[[1+1]]d6>5!+?{Bonus|1}", "roll20", "{2d6!}>5 + 1"],
])("%s in %s is normalised to %s", (notation, dialect, normal) => {
  expect(normalize(notation, { dialect, context: { str: 3, low: -2, die: "d8" } })).toBe(normal);
});

describe("toFoundry", () => {
  test("gives what Roll.fromData takes", () => {
    const plain = { options: {}, evaluated: true };
    const results = [
      { result: 7, active: false, discarded: true },
      { result: 15, active: true },
    ];
    expect(toFoundry(evaluate("2d20kh[hit]+3", { faces: [7, 15] }))).toStrictEqual({
      class: "Roll",
      ...plain,
      dice: [],
      formula: "2d20kh1[hit] + 3",
      total: 18,
      terms: [
        { class: "Die", ...plain, options: { flavor: "hit" }, number: 2, faces: 20, modifiers: ["kh1"], results },
        { class: "OperatorTerm", ...plain, operator: "+" },
        { class: "NumericTerm", ...plain, number: 3 },
      ],
    });
  });

  test.each([
    ["2d6!kh1", [6, 2, 3], "2d6x6kh1"],
    ["3d6>4f1", [5, 1, 6], "3d6cs>4df1"],
    ["-1d4^2 vs 3", [3], "(pow(1d4, 2) * -1)"],
    ["{2d20kh,1d20}kl", [3, 17, 12], "{2d20kh1,1d20}kl1"],
    ["{2d6+1d8}kh1", [1, 2, 7], "(2d6 + 1d8)"],
    ["4dFr=-1s", [1, -1, 0, 0, 1], "4df"],
    ["3d6ms<10", [1, 2, 3], "(10 - 3d6)", "foundry"],
    ["1001d1", Array(1001).fill(1), "(999d1 + 2d1)"],
  ])("%s", (notation, faces, formula, dialect) => {
    const result = evaluate(notation, { faces, dialect });
    const roll = toFoundry(result);
    expect([roll.formula, foundryTotal(roll)]).toEqual([formula, result.total]);
  });

  test("marks the die that set an explosion off", () => {
    expect(toFoundry(evaluate("1d6!", { faces: [6, 2] })).terms[0].results.map(({ exploded }) => exploded)).toEqual([
      true,
      undefined,
    ]);
  });
});

describe("evaluateInline", () => {
  test("gives each roll with its span, drawing from one source", () => {
    const text = "🎲 Hit: [[2d6+3[fire]]] damage, [a link], [[/r 1d20]] and [[ [[1d4]]d6 ]] more [[";
    const rolls = evaluateInline(text, { dialect: "roll20", faces: [2, 5, 1, 6] });
    expect(rolls.map(({ span, result }) => [text.slice(span.start, span.end), result.total])).toEqual([
      ["[[2d6+3[fire]]]", 10],
      ["[[ [[1d4]]d6 ]]", 6],
    ]);
  });

  test("a faulty roll points into the text, and the rest are still rolled", () => {
    const [bad, good] = evaluateInline("a [[1/0]] b [[2]]");
    expect([bad.error.code, bad.error.span, good.result.total]).toEqual(["DIVISION_BY_ZERO", { start: 4, end: 7 }, 2]);
  });

  test("the rolls of a text share one limit on dice", () => {
    expect(evaluateInline("[[6000d6]] [[6000d6]]")[1].error.code).toBe("DICE_LIMIT_EXCEEDED");
  });
});

describe("render", () => {
  const result = evaluate("3d6kh2>4[hits]*@x vs 2", { faces: [5, 1, 3], context: { x: 2 } });

  test("as text", () => {
    expect(render(result, "text")).toBe("3d6kh2>4[5*, ~1~, 3] [hits] * @x[2] vs 2 = 2 (success)");
  });

  test("as Markdown", () => {
    expect(render(result, "markdown")).toBe("3d6kh2>4[**5**, ~~1~~, 3] \\[hits\\] \\* \\@x[2] vs 2 = **2** (success)");
  });

  test("as HTML", () => {
    expect(render(evaluate("2d6kl", { faces: [6, 3] }), "html")).toBe(
      '<span class="dw-roll">2d6kl1[<span class="dw-die dw-dropped dw-critical" data-sides="6" role="img" aria-label="6, dropped, critical"><s>6</s></span>, ' +
        '<span class="dw-die dw-kept" data-sides="6">3</span>] = <strong class="dw-total">3</strong></span>',
    );
  });

  test("labels and names stay text", () => {
    const hostile = evaluate('1[<img src="x">*a*\n# `b`\u001b]+@{<b>\'&}', { onMissingVariable: "zero" });
    expect(render(hostile, "html")).toContain(
      "[&lt;img src=&quot;x&quot;&gt;*a* # `b` ]</span> + @{&lt;b&gt;&#39;&amp;}",
    );
    expect(render(hostile, "markdown")).toContain('&lt;img src\\=\\"x\\"&gt;\\*a\\* \\# \\`b\\` \\]');
    expect(render(hostile, "text")).not.toMatch(/\p{Cc}/u);
  });

  test("refuses what is not a result, or not a format", () => {
    const circular = { type: "grouped", total: 1 };
    circular.inner = circular;
    const sum = { type: "binaryOp", operator: "+", total: 1, right: result.parts };
    sum.left = sum;
    let doubled = result.parts;
    for (let level = 0; level < 60; level++) doubled = { type: "group", total: 1, parts: [doubled, doubled] };
    const throwing = Object.defineProperty({}, "type", { get: () => expect.unreachable() });
    for (const parts of [undefined, {}, { type: "dice", total: 1 }, circular, sum, doubled, throwing]) {
      expect(thrown(() => render({ total: 1, parts }, "text")).code).toBe("INVALID_RESULT");
    }
    expect(thrown(() => render(null, "text")).code).toBe("INVALID_RESULT");
    expect(thrown(() => render(result, "pdf")).code).toBe("INVALID_OPTION");
  });
});
