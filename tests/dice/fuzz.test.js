// Mangles good notations, and holds that each gives a sound result or a typed error with a place.
import {
  criticalFormula,
  evaluate,
  evaluateInline,
  listInputs,
  normalize,
  render,
  subtotals,
  toFoundry,
} from "dicewright";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DIALECTS, notations } from "./notations.js";

const CASES = Number(process.env.FUZZ_CASES ?? 3000);
const PIECES = [
  ..."d!()[]{}@?#%&|,.<>=+-*/^ 019fkrxcmsé−🎲\0\n\ud800",
  "[[",
  "]]",
  "@{a}",
  "@{b}",
  "@b",
  "@c",
  "?{q|",
  "vs",
  "dF",
  "max(",
  "99999",
  "&#124;",
];
const context = { a: 2, b: "d6é", c: -1, q: "@{q}" };

test.each(DIALECTS)("%s notation never traps", { timeout: 3_600_000 }, (dialect) => {
  const edit = fc.tuple(fc.nat(60), fc.nat(3), fc.constantFrom("", ...PIECES));
  const mangled = fc
    .tuple(fc.constantFrom("", ...DIALECTS.flatMap((any) => notations(any, 300))), fc.array(edit, { maxLength: 5 }))
    .map(([notation, edits]) =>
      edits.reduce((text, [place, cut, piece]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + piece + text.slice(at + (cut >> 1));
      }, notation),
    );
  const options = { dialect, context, seed: 1, limits: { maxDice: 300 } };
  const roll = (notation) => {
    const result = evaluate(notation, options);
    return [render(result, "markdown"), subtotals(result), toFoundry(result)];
  };
  const calls = [roll, normalize, criticalFormula, listInputs, evaluateInline];
  let refused = 0;
  const survives = (notation) =>
    calls.every((call) => {
      try {
        return call(notation, options) !== undefined;
      } catch ({ code, span }) {
        refused += Number(call === roll);
        return code !== "INTERNAL_ERROR" && span.start <= span.end && span.end <= notation.length;
      }
    });
  fc.assert(fc.property(mangled, survives), { seed: 11, numRuns: CASES });
  expect(refused / CASES).toSatisfy((share) => share > 0.1 && share < 0.95);
});
