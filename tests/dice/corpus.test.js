import { evaluate, listInputs, validate } from "dicewright";
import { describe, expect, test } from "vitest";
import { corpusLines, hasCorpus } from "../support/corpus.js";
import { expectInvariants, thrown } from "./invariants.js";
import { realFormulas } from "./real-formulas.js";

describe.skipIf(!hasCorpus)("the dice corpus", () => {
  for (const file of ["standard-vectors", "standard-extras", "dialect-vectors"]) {
    test.each(corpusLines(`dice/${file}.jsonl`))(`${file}: $dialect $notation`, (vector) => {
      const { notation, dialect, context, faces } = vector;
      const result = evaluate(notation, { dialect, context, faces });
      expectInvariants(result);
      expect(result.total).toBeCloseTo(vector.total, 9);
      if (dialect) return;
      for (const field of ["successes", "failures", "degree"]) expect(result[field], field).toBe(vector[field]);
      const kept = result.rolls.filter((die) => die.modifiers.includes("kept")).map((die) => die.result);
      if (vector.kept) expect(kept).toEqual(vector.kept);
    });
  }

  test.each(corpusLines("dice/standard-errors.jsonl"))("refused: $why", ({ notation }) => {
    const { code, span } = thrown(() => evaluate(notation, { seed: 1 }));
    expect(span.end).toBeLessThanOrEqual(notation.length);
    expect(validate(notation)).toMatchObject([{ severity: "error", code }]);
  });

  test.each(realFormulas())("$options.dialect: $formula", ({ formula, options }) => {
    expectInvariants(evaluate(formula, { ...options, seed: 1, onMissingVariable: "throw" }));
    expect(listInputs(formula, options).queries.every((query) => query.prompt)).toBe(true);
  });
});
