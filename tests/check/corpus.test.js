import { checkOdds, games } from "dicewright";
import { describe, expect, test } from "vitest";
import { corpusLines, hasCorpus } from "../support/corpus.js";

const differing = (found, expected) =>
  Object.keys({ ...found, ...expected }).filter((key) => Math.abs((found[key] ?? 0) - (expected[key] ?? 0)) > 2e-12);

describe.skipIf(!hasCorpus)("the corpus", () => {
  test.for(corpusLines("games/odds.jsonl"))("$game has its odds with $inputs", ({ game, inputs, outcomes, values }) => {
    const odds = checkOdds(games[game], inputs);
    expect(Object.keys(odds.outcomes).sort()).toEqual(Object.keys(outcomes).sort());
    expect(differing(odds.outcomes, outcomes)).toEqual([]);
    expect(Object.keys(odds.values).sort()).toEqual(Object.keys(values).sort());
    for (const [name, { values: totals, probabilities }] of Object.entries(odds.values)) {
      const found = Object.fromEntries(totals.map((total, index) => [total, probabilities[index]]));
      expect(differing(found, values[name]), name).toEqual([]);
    }
  });
});
