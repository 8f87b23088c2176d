import { evaluate, rollTotals } from "dicewright";
import { expect, test } from "vitest";

/** How many standard deviations the chi-squared statistic of equally likely cells is from its mean. */
function deviation(cells, count) {
  const hits = new Array(count).fill(0);
  for (const cell of cells) hits[cell]++;
  const expected = cells.length / count;
  const statistic = hits.reduce((sum, hit) => sum + (hit - expected) ** 2 / expected, 0);
  return Math.abs(statistic - (count - 1)) / Math.sqrt(2 * (count - 1));
}

test.each([2, 3, 6, 7, 20, 100, 1000])("every face of a d%i is as likely", (sides) => {
  expect(deviation(rollTotals(`1d${sides}-1`, 500_000, { seed: "faces" }), sides)).toBeLessThan(4);
});

test.each([6, 20])("every pair of d%is in a row is as likely", (sides) => {
  expect(
    deviation(rollTotals(`(d${sides}-1)*${sides}+d${sides}-1`, 500_000, { seed: "pairs" }), sides ** 2),
  ).toBeLessThan(4);
});

test("the first rolls of neighbouring seeds are unrelated", () => {
  const first = Array.from({ length: 20_001 }, (_, seed) => evaluate("1d6-1", { seed }).total);
  expect(
    deviation(
      first.slice(1).map((face, seed) => 6 * face + first[seed]),
      36,
    ),
  ).toBeLessThan(4);
});

// Taking 32 or 53 bits modulo these would make the lowest third twice as likely as each of the others.
test.each([3 * 2 ** 30, 3 * 2 ** 51])("a d%i has no modulo bias", (sides) => {
  expect(deviation(rollTotals(`floor((1d${sides}-1)/${sides / 3})`, 30_000, { seed: "bias" }), 3)).toBeLessThan(4);
});

test("without a seed, rolls differ, and with one they don't", () => {
  const huge = "1d9007199254740991";
  expect(evaluate(huge).total).not.toBe(evaluate(huge).total);
  expect(evaluate(huge, { seed: 1 }).total).toBe(evaluate(huge, { seed: "1" }).total);
  const long = "x".repeat(100);
  expect(new Set(["", "\0", "a", `${long}a`, `${long}b`].map((seed) => evaluate(huge, { seed }).total)).size).toBe(5);
});
