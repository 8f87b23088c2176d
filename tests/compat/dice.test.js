import { readFileSync } from "node:fs";
import { evaluate, render, subtotals, toFoundry } from "dicewright";
import { expect, test } from "vitest";

const stored = JSON.parse(readFileSync(new URL("fixtures/dice-results.json", import.meta.url), "utf8"));

test.each(stored)("the seed $seed still rolls $result.notation", ({ seed, result }) => {
  expect(evaluate(result.notation, { seed, dialect: result.dialect, context: { a: 2 } })).toMatchObject(result);
});

test.each(stored)("a stored $result.notation still opens", ({ result, text }) => {
  expect(render(result, "text")).toBe(text);
  expect(toFoundry(result).total).toBe(result.total);
  expect(subtotals(result).reduce((sum, { total }) => sum + total, 0)).toBeCloseTo(result.total);
});

test("the stored results have every type of part", () => {
  expect(new Set(JSON.stringify(stored).match(/"type":"\w+"/g)).size).toBe(21);
});
