import { readFileSync } from "node:fs";
import { evaluate, facesOf, render, subtotals, toFoundry, verify } from "dicewright";
import { expect, test } from "vitest";

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
const stored = fixture("dice-results.json");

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

test.each(fixture("dice-results-replay.json"))("$result.notation replays from itself", ({ result, text, faces }) => {
  expect(verify(result)).toEqual([]);
  expect(facesOf(result)).toEqual(faces);
  expect(render(result, "text")).toBe(text);
});
