import { distribution, evaluate, preview } from "dicewright";
import { describe, expect, test } from "vitest";
import { realFormulas } from "../dice/real-formulas.js";
import { corpusLines, hasCorpus } from "../support/corpus.js";

describe.skipIf(!hasCorpus)("the corpus", () => {
  test.for(corpusLines("odds/cases.jsonl"))("$notation has icepool's odds", ({ notation, min, max, mean, pmf }) => {
    const odds = distribution(notation);
    expect([odds.min, odds.max]).toEqual([min, max]);
    expect(Math.abs(odds.mean - mean)).toBeLessThan(1e-9);
    const found = Object.fromEntries(odds.values.map((value, index) => [value, odds.probabilities[index]]));
    const isOff = (total) => Math.abs((found[total] ?? 0) - (pmf[total] ?? 0)) > 2e-12 + 1e-9 * (pmf[total] ?? 0);
    expect(Object.keys({ ...found, ...pmf }).filter(isOff)).toEqual([]);
    expect(odds.omitted > 0).toBe(max === null);
    expect(preview(notation)).toEqual({ min, max, average: expect.closeTo(mean, 9) });
  });

  test("every real formula that can be rolled has exact odds, and they list what it rolls", () => {
    const faults = realFormulas().flatMap(({ formula, options }) => {
      try {
        const { total } = evaluate(formula, { ...options, seed: formula });
        return distribution(formula, options).values.includes(total) ? [] : [`${formula}: ${total} is not listed`];
      } catch (error) {
        return [`${formula}: ${error.message}`];
      }
    });
    expect(faults).toEqual([]);
  });
});
