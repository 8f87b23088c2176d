// What later releases must keep.
import {
  chanceAtLeast,
  chanceAtMost,
  chanceOf,
  degreeChances,
  distribution,
  luck,
  percentile,
  preview,
  triggerChances,
} from "dicewright";
import { expect, test } from "vitest";
import { cli } from "../support/cli.js";

test("the fields of each answer", () => {
  const fields = (answer) => Object.keys(answer).join(" ");
  expect(fields(distribution("1d6"))).toBe("min max mean stdDev values probabilities omitted");
  expect(fields(preview("1d6"))).toBe("min max average");
  expect(fields(degreeChances("1d20 vs 10"))).toBe("0 1 2 3");
  expect(fields(triggerChances("{hit}", "1d20"))).toBe("full partial none");
});

test.for([
  [chanceOf, 0.25],
  [chanceAtLeast, 0.25],
  [chanceAtMost, 1],
  [luck, 0.875],
  [percentile, 2],
])("question %# reads a stored distribution", ([ask, answer]) => {
  const stored = {
    min: 2,
    max: 4,
    mean: 3,
    stdDev: 0.7,
    values: [2, 3, 4],
    probabilities: [0.25, 0.5, 0.25],
    omitted: 0,
  };
  expect(ask(stored, 4)).toBe(answer);
});

test.for([
  ["1d999999999", "ODDS_BUDGET_EXCEEDED"],
  ["2**1d6!", "ODDS_TAIL_TOO_HEAVY"],
])("%s has the code %s", ([notation, code]) => {
  expect(() => distribution(notation)).toThrow(expect.objectContaining({ code }));
});

test("the command's flags", () => {
  const flags = ["--at-least", "--at-most", "--dialect", "--var", "--context", "--answer", "--json"];
  expect(cli("odds", "--help").stdout.match(/(?<=^ +)--[\w-]+/gm)).toEqual(expect.arrayContaining(flags));
});
