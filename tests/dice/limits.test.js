import { spawnSync } from "node:child_process";
import {
  criticalFormula,
  distribution,
  evaluate,
  evaluateInline,
  normalize,
  render,
  subtotals,
  toFoundry,
} from "dicewright";
import { expect, test } from "vitest";
import { root } from "../../scripts/shell.js";
import { thrown } from "./invariants.js";
import { DIALECTS } from "./notations.js";

const nest = (open, core, close, depth) => open.repeat(depth) + core + close.repeat(depth);

test.each([
  ["parentheses", nest("(", "1d1", ")", 128), 1],
  ["signs", nest("-", "1d1", "", 128), 1],
  ["powers", nest("1^", "1d1", "", 128), 1],
  ["functions of sums of products", nest("abs(0+1*", "1d1", ")", 128), 1],
  ["kept groups", nest("{0,1*", "1d1", "}kh1", 128), 1],
  ["computed counts", nest("(", "1", ")d1", 128), 1],
  ["modifiers", nest("(", `1d1${"min1".repeat(128)}`, `)${"max1".repeat(128)}`, 2), 1],
  ["a long sum", `1d1${"+1d1".repeat(2998)}`, 2999],
  ["a wide group", `{1${",1".repeat(20_000)}}kh1`, 1],
])("%s at the limit go through everything", (_, notation, total) => {
  const result = JSON.parse(JSON.stringify(evaluate(notation)));
  expect([result.total, toFoundry(result).total, subtotals(result)]).toEqual([total, total, [{ total }]]);
  expect(render(result, "text").endsWith(` = ${total}`)).toBe(true);
  expect(criticalFormula(notation, { rule: "maximize" })).toBe(`${total}`);
  expect(normalize(notation)).toContain("1");
  expect(distribution(notation).mean).toBe(total);
});

test.each([
  ["(", 129, "MAX_DEPTH_EXCEEDED"],
  ["(", 40_000, "MAX_DEPTH_EXCEEDED"],
  ["-", 40_000, "MAX_DEPTH_EXCEEDED"],
  ["{", 40_000, "MAX_DEPTH_EXCEEDED"],
  ["1d(", 10_000, "MAX_DEPTH_EXCEEDED"],
  ["1d6+", 10_000, "MAX_LENGTH_EXCEEDED"],
  ["(", 5_000_000, "MAX_LENGTH_EXCEEDED"],
  ["1d6+", 2_000_000, "MAX_LENGTH_EXCEEDED"],
  ["999999999d99999999", 1, "DICE_LIMIT_EXCEEDED"],
])("%s, %i times, is %s in every dialect", (piece, times, code) => {
  for (const dialect of DIALECTS)
    expect(thrown(() => evaluate(`${piece.repeat(times)}1`, { dialect })).code).toBe(code);
});

test("stacked modifiers are limited in number and in the dice that they look at", () => {
  expect(thrown(() => evaluate(`4d6${"kh3".repeat(129)}`)).code).toBe("MAX_DEPTH_EXCEEDED");
  const limits = { maxDice: 100_000 };
  expect(thrown(() => evaluate(`100000d6${"min1".repeat(100)}`, { limits })).code).toBe("DICE_LIMIT_EXCEEDED");
});

test("a caller can move the limits on dice, explosions and rerolls", () => {
  expect(evaluate("20000d1", { limits: { maxDice: 20_000 } }).total).toBe(20_000);
  expect(thrown(() => evaluate("1d6!", { faces: [6, 6], limits: { maxExplosions: 1 } })).code).toBe(
    "EXPLODE_LIMIT_EXCEEDED",
  );
  expect(thrown(() => evaluate("1d6r1", { faces: [1, 1], limits: { maxRerolls: 1 } })).code).toBe(
    "REROLL_LIMIT_EXCEEDED",
  );
});

test("a text with inline rolls is limited in length and in their number", () => {
  expect(evaluateInline("[".repeat(1_000_000))).toEqual([]);
  for (const text of ["a".repeat(3_000_000), "[[1]]".repeat(1001)]) {
    expect(thrown(() => evaluateInline(text)).code).toBe("MAX_LENGTH_EXCEEDED");
  }
});

test("a million calls, good and failing, fit in 8 MB of wasm memory", () => {
  const script = `
    import { evaluate, render } from "dicewright";
    let failures = 0;
    for (let call = 0; call < 1e6; call++) {
      const notation = call % 16 ? "4d6kh3[x]+@a+" + (call >> 2) : "1d6/" + (call % 32 ? "0" : "?");
      try {
        const result = evaluate(notation, { dialect: call % 3 ? "standard" : "foundry", context: { a: 1 } });
        if (call % 50 === 1) render(result, "html");
      } catch (error) {
        if (error.code === "INTERNAL_ERROR") throw error;
        failures++;
      }
    }
    console.log(failures);`;
  const flags = ["--wasm-max-mem-pages=128", "--max-old-space-size=64", "--input-type=module", "--eval", script];
  const { stdout, stderr } = spawnSync(process.execPath, flags, { cwd: root, encoding: "utf8" });
  expect([stdout.trim(), stderr]).toEqual(["62500", ""]);
}, 600_000);
