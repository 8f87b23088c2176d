import {
  chanceAtLeast,
  chanceAtMost,
  chanceOf,
  degreeChances,
  distribution,
  luck,
  percentile,
  triggerChances,
} from "dicewright";
import { describe, expect, test } from "vitest";

const near = (chance) => expect.closeTo(chance, 12);
const invalid = expect.objectContaining({ code: "INVALID_OPTION" });

describe("a distribution", () => {
  const odds = distribution("3d6");

  test("gives the chance of a total, of more and of less", () => {
    expect([chanceOf(odds, 10), chanceOf(odds, 10.5)]).toEqual([near(27 / 216), 0]);
    expect([3, 16, 15.5, 19].map((total) => chanceAtLeast(odds, total))).toEqual([
      1,
      near(10 / 216),
      near(10 / 216),
      0,
    ]);
    expect([2, 10, 18].map((total) => chanceAtMost(odds, total))).toEqual([0, near(0.5), 1]);
  });

  test("gives percentiles, also where one falls exactly on a step", () => {
    expect([0, 50, 50.01, 100].map((percent) => percentile(odds, percent))).toEqual([3, 10, 11, 18]);
    const percents = Array.from({ length: 100 }, (_, index) => index + 1);
    expect(percents.map((percent) => percentile(distribution("1d100"), percent))).toEqual(percents);
    expect([0, 100].map((percent) => percentile(distribution("100d6"), percent))).toEqual([100, 600]);
  });

  test("says how lucky a total was", () => {
    expect([2, 3, 10.5, 18].map((total) => luck(odds, total))).toEqual([0, near(1 / 432), near(0.5), near(431 / 432)]);
  });

  test.for([chanceOf, chanceAtLeast, chanceAtMost, luck, percentile])("is checked, as is the number", (ask) => {
    const throwing = {
      get values() {
        throw new Error("no");
      },
    };
    for (const wrong of [null, "3d6", {}, { values: ["1"], probabilities: [1] }, throwing]) {
      expect(() => ask(wrong, 10)).toThrow(invalid);
    }
    for (const wrong of [undefined, "10", Number.NaN]) expect(() => ask(odds, wrong)).toThrow(invalid);
  });

  test("has no percentile outside 0 to 100", () => {
    for (const wrong of [-1, 101]) expect(() => percentile(odds, wrong)).toThrow(invalid);
  });
});

describe("degreeChances", () => {
  test.for([
    ["1d20+10 vs 15", [0.05, 0.15, 0.5, 0.3]],
    ["1d20 vs 40", [0.95, 0.05, 0, 0]],
    ["1d20+30 vs 5", [0, 0, 0.05, 0.95]],
    ["2d20kh1 vs 40", [361 / 400, 39 / 400, 0, 0]],
    ["10d20kh1 vs 40", [0.95 ** 10, 1 - 0.95 ** 10, 0, 0]],
    ["2d20 vs 100", [1, 0, 0, 0]],
    ["10 vs 1d20", [0.05, 0.45, 0.5, 0]],
  ])("of %s", ([notation, chances]) => {
    expect(degreeChances(notation)).toEqual(chances.map(near));
  });

  test("is undefined without a vs", () => {
    expect(degreeChances("1d20+5")).toBeUndefined();
  });
});

describe("triggerChances", () => {
  test.for([
    ["{even hit}", "1d20+7", { defense: 18 }, 0.25, 0],
    ["{even hit}", "1d20+7", undefined, 0, 0.5],
    ["{even hit}", "1d20+7", { state: { hit: true } }, 0.5, 0],
    ["{hit}", "1d20+1d4", { defense: 20 }, 0.175, 0],
    ["{hit}", "1d20", { defense: 30 }, 0.05, 0],
    ["{hit}", "1d20", { defense: 30, state: { critRange: 18 } }, 0.15, 0],
    ["{hit}", "1d20", { defense: 30, totalOnly: true }, 0, 0],
    ["{miss}", "1d20+30", { defense: 10 }, 0.05, 0],
    ["{16+}", "2d20kh+@mod", { dialect: "foundry", context: { mod: 3 } }, 1 - 0.75 ** 2, 0],
    ["{16+ ed3+}", "1d20", undefined, 0, 0.25],
    ["{16+ ed3+}", "1d20", { state: { escalationDie: 3 } }, 0.25, 0],
    ["{even hit}", "3d6", { defense: 11 }, 0, 0.5],
    ["Natural 16+", "1d20!", undefined, 0.25, 0],
    ["Crit", "2d20kh1cs>=18+7", undefined, 0.2775, 0],
    ["Crit", "2d20cs>=18kl1+7+8d6cs6", undefined, 0.0225, 0],
    ["Crit", "1d20cs>=19ro1", undefined, 0.105, 0],
    ["Crit", "1d20cs>=18", { state: { critRange: 20 } }, 0.05, 0],
    ["Crit", "[[1d20cs>19+5]]", { dialect: "roll20" }, 0.1, 0],
    ["{fumble}", "1d20cf<=3", undefined, 0.15, 0],
    ["{hit}", "1d20cs>=17 vs 30", undefined, 0.2, 0],
    ["{hit}", "1d20+7 vs 15", undefined, 0.65, 0],
    ["{hit}", "1d20+7 vs 15", { defense: 18 }, 0.5, 0],
    ["{hit}", "1d20 vs 1d20", { totalOnly: true }, 0.525, 0],
    ["{margin>=5}", "1d20+7 vs 15", undefined, 0.4, 0],
    ["{total>=25}", "1d20+7", undefined, 0.15, 0],
    ["Effect", "1d20", undefined, 0, 0],
  ])("of %s on %s with %j", ([text, attack, options, full, partial]) => {
    const expected = { full: near(full), partial: near(partial), none: near(1 - full - partial) };
    expect(triggerChances(text, attack, options)).toEqual(expected);
  });

  test("refuses options of the wrong type", () => {
    const throwing = {
      get defense() {
        throw new Error("no");
      },
    };
    const wrong = [7, { defense: "18" }, { totalOnly: 1 }, { locale: 1 }, { state: { hit: "yes" } }, throwing];
    for (const options of wrong) expect(() => triggerChances("{hit}", "1d20", options)).toThrow(invalid);
    expect(() => triggerChances(null, "1d20")).toThrow(invalid);
  });
});
