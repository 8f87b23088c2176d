import { checkOdds, describeCheck, games, rollCheck, triggerState, verify } from "dicewright";
import { describe, expect, test } from "vitest";

const attack = { bonus: "5+1d4", ac: 15, damage: "2d6+3" };
const hungry = { pool: 4, hunger: 2, difficulty: 2 };

// Each row is a game, its inputs, the faces, and the outcome and values that its rules give.
const THROWS = [
  ["dnd5eAttack", attack, [8, 2, 6, 1], "hit", { dealt: 10 }],
  ["dnd5eAttack", attack, [8, 1], "miss", { dealt: 0 }],
  ["dnd5eAttack", { ...attack, ac: 40 }, [20, 1, 1, 2, 3, 4], "crit", { dealt: 13 }],
  ["dnd5eAttack", { ...attack, ac: 2 }, [1, 4], "miss", { dealt: 0 }],
  ["dnd5eAttack", { ...attack, advantage: -1 }, [20, 3, 1], "miss", { dealt: 0 }],
  ["dnd5eAttack", { ...attack, advantage: 2, critRange: 19 }, [2, 19, 3, 1, 1, 1, 1, 1], "crit", { dealt: 7 }],
  ["dnd5eAttack", { bonus: -1, ac: 5, damage: "1d4-3" }, [10, 1], "hit", { dealt: 0 }],
  ["pathfinder2e", { bonus: 3, dc: 30 }, [20], "success", { total: 23 }],
  ["pathfinder2e", { bonus: 20, dc: 20 }, [1], "failure", { total: 21 }],
  ["pathfinder2e", { bonus: -2, dc: 15 }, [7], "criticalFailure", { total: 5 }],
  ["thirteenthAge", { bonus: 30, defense: 10 }, [1], "fumble", { natural: 1, total: 31 }],
  ["thirteenthAge", { bonus: 0, defense: 30, critRange: 18 }, [18], "crit", { natural: 18, total: 18 }],
  ["cthulhu7e", { skill: 60 }, [10, 10], "fumble", { roll: 100 }],
  ["cthulhu7e", { skill: 60 }, [1, 10], "critical", { roll: 1 }],
  ["cthulhu7e", { skill: 49 }, [6, 9], "fumble", { roll: 96 }],
  ["cthulhu7e", { skill: 50 }, [6, 9], "failure", { roll: 96 }],
  ["cthulhu7e", { skill: 60, bonusDice: 1 }, [10, 10, 3], "hard", { roll: 30 }],
  ["cthulhu7e", { skill: 60, bonusDice: -2 }, [2, 10, 1, 10], "extreme", { roll: 12 }],
  ["savageWorlds", { die: 8, modifier: 9 }, [1, 1], "criticalFailure", { raises: 0 }],
  ["savageWorlds", { die: 8 }, [8, 5, 6, 2], "raise", { raises: 2 }],
  ["vampire5e", hungry, [10, 2, 10, 3], "messyCritical", { successes: 4 }],
  ["vampire5e", hungry, [10, 10, 1, 6], "criticalWin", { successes: 5 }],
  ["vampire5e", hungry, [1, 6, 1, 3], "bestialFailure", { successes: 1 }],
  ["vampire5e", hungry, [1, 1, 2, 3], "totalFailure", { successes: 0 }],
  ["vampire5e", { pool: 1, hunger: 5, difficulty: 1 }, [1], "bestialFailure", { successes: 0 }],
  ["shadowrun5e", { pool: 4, threshold: 1 }, [1, 1, 5, 2], "success", { hits: 1 }],
  ["shadowrun5e", { pool: 3, threshold: 1 }, [1, 1, 5], "glitchedSuccess", { hits: 1 }],
  ["shadowrun5e", { pool: 3, threshold: 0 }, [1, 1, 4], "criticalGlitch", { hits: 0 }],
  ["blades", { pool: 0 }, [6, 6], "success", { result: 6 }],
  ["blades", { pool: 2 }, [6, 6], "critical", { result: 6 }],
  ["daggerheart", { bonus: 1, difficulty: 20 }, [2, 2], "critical", { total: 5 }],
  ["daggerheart", { bonus: 1, difficulty: 12 }, [2, 9], "successWithFear", { total: 12 }],
  ["gurps", { skill: 15 }, [1, 2, 2], "criticalSuccess", { margin: 10 }],
  ["gurps", { skill: 20 }, [6, 6, 5], "failure", { margin: 3 }],
  ["gurps", { skill: 5 }, [5, 5, 5], "criticalFailure", { margin: -10 }],
  ["yearZero", { base: 2, skill: 1, gear: 0 }, [1, 3, 1], "failure", { successes: 0, banes: 0 }],
  ["yearZero", { base: 2, skill: 1, gear: 1, push: true }, [1, 3, 1, 6, 1, 6], "success", { successes: 2, banes: 2 }],
  [
    "genesys",
    { proficiency: 1, challenge: 1 },
    [12, 12],
    "failure",
    { triumphs: 1, despairs: 1, successes: 0, advantages: 0 },
  ],
  [
    "genesys",
    { ability: 1, setback: 1 },
    [4, 5],
    "success",
    { triumphs: 0, despairs: 0, successes: 2, advantages: -1 },
  ],
  ["apocalypse", { bonus: -1 }, [4, 4], "partial", { total: 7 }],
  ["ironsworn", { bonus: 9 }, [6, 10, 10], "miss", { score: 10, doubles: 1 }],
  ["ironsworn", { bonus: 2 }, [3, 5, 4], "weakHit", { score: 5, doubles: 0 }],
];

describe.for(THROWS)("%s with %j on %j", ([game, inputs, faces, outcome, values]) => {
  const result = () => rollCheck(games[game], inputs, { faces });

  test(`is ${outcome}`, () => {
    expect(result()).toMatchObject({ outcome });
    expect(result().values).toEqual(values);
  });

  test("is plain data, with rolls that add up and an outcome that its odds and its outline list", () => {
    expect(JSON.parse(JSON.stringify(result()))).toStrictEqual(result());
    expect(Object.values(result().rolls).flatMap((roll) => verify(roll))).toEqual([]);
    expect(checkOdds(games[game], inputs).outcomes[outcome]).toBeGreaterThan(0);
    expect(describeCheck(games[game]).outcomes).toContain(outcome);
  });
});

test("every game is thrown above", () => {
  expect(new Set(THROWS.map(([game]) => game))).toEqual(new Set(Object.keys(games)));
});

test("a result has its rolls in plain notation, and none that was not made", () => {
  const notations = (faces) => {
    const { rolls } = rollCheck(
      games.dnd5eAttack,
      { bonus: -1, ac: 10, damage: "2d6[fire]+3", advantage: 1 },
      { faces },
    );
    return Object.values(rolls).map((roll) => roll.notation);
  };
  expect(notations([2, 3])).toEqual(["2d20kh1 - 1"]);
  expect(notations([2, 20, 1, 1, 1, 1])).toEqual(["2d20kh1 - 1", "4d6[fire] + 3"]);
});

test("named dice show their symbols", () => {
  const { symbols } = rollCheck(games.genesys, { ability: 2, boost: 1, difficulty: 1 }, { faces: [1, 7, 5, 8] });
  expect(symbols).toEqual({
    positive: [
      { die: "ability", symbols: [] },
      { die: "ability", symbols: ["success", "advantage"] },
      { die: "boost", symbols: ["advantage", "advantage"] },
    ],
    negative: [{ die: "difficulty", symbols: ["failure", "threat"] }],
  });
});

test.for([
  [
    "dnd5eAttack",
    { bonus: 0, ac: 30, damage: 1 },
    [20],
    { natural: 20, total: 20, margin: -10, hit: true, crit: true },
  ],
  ["thirteenthAge", { bonus: 30, defense: 10 }, [1], { natural: 1, hit: false, fumble: true }],
  ["gurps", { skill: 12 }, [3, 3, 3], { total: 9, margin: 3, hit: true, crit: false }],
  ["ironsworn", { bonus: 2 }, [3, 5, 4], { outcome: "weakHit", hit: true }],
])("%s tells triggers what happened", ([game, inputs, faces, state]) => {
  expect(triggerState(rollCheck(games[game], inputs, { faces }))).toMatchObject(state);
});

test("raises have no end, and their mean takes in the tail", () => {
  const { raises } = checkOdds(games.savageWorlds, { die: 6 }).values;
  expect([raises.min, raises.max]).toEqual([0, null]);
  expect(raises.omitted).toBeGreaterThan(0);
  expect(raises.omitted).toBeLessThan(1e-16);
});

test.for([
  ["vampire5e", { pool: 60, hunger: 5, difficulty: 30 }, "successes", 30 + 2 * (3 - (1 - 0.8 ** 60) / 4)],
  ["shadowrun5e", { pool: 300, threshold: 100 }, "hits", 100],
  ["yearZero", { base: 20, skill: 20, gear: 20, push: 1 }, "successes", (40 * 10 + 20 * 11) / 36],
  ["genesys", { ability: 20, proficiency: 12, difficulty: 20, challenge: 12 }, "successes", 12.5 + 10 - 10 - 9],
  ["blades", { pool: 200 }, "result", 6],
])("%s answers for a pool far beyond any table's", ([game, inputs, value, mean]) => {
  expect(checkOdds(games[game], inputs).values[value].mean).toBeCloseTo(mean, 9);
});
