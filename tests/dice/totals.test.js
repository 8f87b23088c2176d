// `rollTotals` skips the parts where it can, and must still give what `evaluate` would.
import { evaluate, rollTotals } from "dicewright";
import { describe, expect, test } from "vitest";
import { thrown } from "./invariants.js";
import { context, DIALECTS, notations } from "./notations.js";

const ROLLS = 12;

/** Options whose dice show the same faces each time that this is called. */
function replaying(dialect) {
  let state = 1;
  const rollDie = (sides) => {
    state = (state * 48_271) % 2_147_483_647;
    return 1 + (state % sides);
  };
  return { dialect, context, rollDie };
}

function outcome(roll) {
  try {
    return [...roll()];
  } catch (error) {
    return error.toJSON();
  }
}

function expectSameTotals(notation, dialect) {
  const options = replaying(dialect);
  const oneByOne = outcome(() => Array.from({ length: ROLLS }, () => evaluate(notation, options).total));
  expect(
    outcome(() => rollTotals(notation, ROLLS, replaying(dialect))),
    notation,
  ).toEqual(oneByOne);
}

describe.each(DIALECTS)("in %s", (dialect) => {
  test("generated notations have the totals of as many rolls", () => {
    for (const notation of notations(dialect, 500)) expectSameTotals(notation, dialect);
  });

  test("so has every keep and drop, on either side of a handful of dice", () => {
    for (const dice of [0, 1, 4, 32, 33, 70]) {
      for (const select of ["kh", "kl", "dh", "dl"]) {
        for (const count of [0, 1, 3, 99]) expectSameTotals(`${dice}d20${select}${count}*2-${dice}d6`, dialect);
      }
    }
  });

  test.each(["(1d2-1)d6", "(-2)d6kh1+(-2)d6", "2d0+1", "0.1+1d6/3", "1d6/(1d8-4)", "3d9007199254740991kh2"])(
    "so has %s",
    (notation) => expectSameTotals(notation, dialect),
  );
});

test("a long sum is not too deep", () => {
  expect([...rollTotals(`1d1${"+1d1".repeat(2900)}`, 3)]).toEqual([2901, 2901, 2901]);
});

test("faces that run out in a later roll are refused at their term", () => {
  expect(thrown(() => rollTotals("1+2d6kh1", 2, { faces: [1, 2, 3] }))).toMatchObject({
    code: "INVALID_FACE",
    span: { start: 2, end: 5 },
  });
});
