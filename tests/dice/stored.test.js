// A result may come back from storage with anything done to it.
import { evaluate, render, subtotals, toFoundry } from "dicewright";
import { expect, test } from "vitest";
import { thrown } from "./invariants.js";

const EVERY_PART = [
  ["standard", "-floor(@a*4dFs)+{1d6!>4,2d4ro<2min2}kh1[é🎲]+(1d20cs>18cf)+(3d6>4f1) vs 9"],
  ["foundry", "2dcc1+3d6x1=6df<2+2d6ms>5"],
  ["roll20", "{2d6!!,1d8}>4+4d6r1r2mt"],
];
const DAMAGE = [undefined, null, -1, 0.5, 1e300, Number.NaN, "", "x", true, [], [undefined], {}];

/** Each object or array in a value, with each of its keys. */
function* fields(value) {
  for (const [key, field] of typeof value === "object" ? Object.entries(value) : []) {
    yield [value, key];
    yield* fields(field);
  }
}

test.each(EVERY_PART)("a %s result with any one field damaged is read, or refused by name", (dialect, notation) => {
  const { rolls: _, ...stored } = JSON.parse(
    JSON.stringify(evaluate(notation, { dialect, context: { a: 2 }, seed: 3 })),
  );
  const intact = render(stored, "html");
  const outcomes = new Set();
  for (const [owner, key] of [...fields(stored)]) {
    const original = owner[key];
    for (const damage of DAMAGE) {
      owner[key] = damage;
      for (const read of [render, subtotals, toFoundry]) {
        try {
          outcomes.add(read(stored) && "read");
        } catch (error) {
          outcomes.add(error.cause ?? error.code);
        }
      }
    }
    owner[key] = original;
  }
  expect([...outcomes].sort()).toEqual(["INVALID_RESULT", "read"]);
  expect(render(stored, "html")).toBe(intact);
});

test("the field at fault is named", () => {
  const result = evaluate("2d6kh1");
  result.parts.specs[0].selector = "middle";
  expect(thrown(() => render(result)).message).toContain("`selector`");
});

test("a label keeps every character, and a lone surrogate becomes a replacement", () => {
  const result = evaluate("1[a]");
  result.parts.label = "é🎲\ud800";
  expect(subtotals(result)).toEqual([{ label: "é🎲\ufffd", total: 1 }]);
});
