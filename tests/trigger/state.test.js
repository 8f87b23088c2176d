import { evaluate, games, matchTrigger, rollCheck, triggerChances, triggerState } from "dicewright";
import { describe, expect, test } from "vitest";

const stored = (value) => JSON.parse(JSON.stringify(value));
const stateAfter = (notation, faces, options, dialect) =>
  triggerState(stored(evaluate(notation, { faces, dialect })), options);

describe("of a roll", () => {
  test("has what the roll tells, and no more", () => {
    expect(stateAfter("1d20+7", [12])).toStrictEqual({ natural: 12, crit: false, fumble: false, total: 19 });
    expect(stateAfter("2d6+1", [3, 4], { defense: 8 })).toStrictEqual({ hit: true, total: 8, margin: 0 });
  });

  test.each([
    ["1d20+7 vs 15", [8], {}, { hit: true, margin: 0 }],
    ["1d20+7 vs 15", [7], {}, { hit: false, margin: -1 }],
    ["1d20+7 vs 15", [18], {}, { crit: false, margin: 10 }],
    ["1d20+7 vs 15", [8], { defense: 16 }, { hit: false }],
    ["1d20 vs 40", [20], {}, { hit: true, crit: true, margin: -20 }],
    ["1d20+30 vs 5", [1], {}, { hit: false, fumble: true }],
    ["1d20", [20], { defense: 40, totalOnly: true }, { hit: false, crit: true }],
    ["1d20", [18], { defense: 40, critRange: 18 }, { hit: true, crit: true }],
    ["2d20kh1cs>=18+7", [3, 18], { defense: 40 }, { natural: 18, hit: true, crit: true }],
    ["1d20cs>=18", [18], { critRange: 19 }, { crit: false }],
    ["1d20cf<=2+30", [2], { defense: 5 }, { hit: false, fumble: true }],
    ["1d20+2 vs 1d20", [5, 9], {}, { natural: 5, margin: -2 }],
    ["(1d20 vs 10)+5", [9], {}, { total: 9, hit: false }],
  ])("%s on %j with %j has %j", (notation, faces, options, state) => {
    expect(stateAfter(notation, faces, options)).toMatchObject(state);
  });

  test.each([
    ["standard", "2d20kl1+1d4", [15, 4, 2], 4],
    ["standard", "1d20ro1", [1, 7], 7],
    ["standard", "1d20min10", [3], 3],
    ["standard", "1d20!", [20, 5], 20],
    ["standard", "1d20!!", [20, 5], 20],
    ["standard", "1d20!p", [20, 5], 20],
    ["standard", "2d20", [3, 4], undefined],
    ["standard", "(1d20)d6", [1, 4], undefined],
    ["foundry", "2d20kh + 5", [6, 17], 17],
    ["foundry", "1d20x", [20, 3], 20],
    ["foundry", "{1d20, 1d20}kh", [6, 17], 17],
    ["roll20", "[[1d20cs>19 + 5]]", [19], 19],
  ])("in %s, %s on %j has the natural %s", (dialect, notation, faces, natural) => {
    expect(stateAfter(notation, faces, {}, dialect).natural).toBe(natural);
  });

  test.each(["hit", "crit", "odd miss"])("fires {%s} as often as the odds say", (tag) => {
    const options = { defense: 24, critRange: 18 };
    const faces = Array.from({ length: 20 }, (_, index) => index + 1);
    const firing = faces.filter(
      (face) => matchTrigger(`{${tag}}`, stateAfter("1d20+3", [face], options)).outcome === "full",
    );
    const { full } = triggerChances(`{${tag}}`, "1d20+3", { defense: 24, state: { critRange: 18 } });
    expect(firing.length / 20).toBeCloseTo(full, 12);
  });

  test("of 2,000 terms", () => {
    expect(triggerState(evaluate(`1d20${"+1".repeat(1999)} vs 2000`, { faces: [2] })).margin).toBe(1);
  });
});

describe("of a check", () => {
  const rolls = { attack: evaluate("1d20+5", { faces: [19] }), damage: evaluate("1d20", { faces: [2] }) };

  test.each([
    ["weakHit", true, false, false],
    ["successWithFear", true, false, false],
    ["messyCritical", true, true, false],
    ["critical failure", false, false, true],
    ["BESTIAL_FAILURE", false, false, false],
    ["criticalGlitch", undefined, undefined, undefined],
  ])("that states no facts reads the name %s", (outcome, hit, crit, fumble) => {
    const state = triggerState({ outcome, values: { sixes: 2 }, rolls: { pool: evaluate("3d6") } });
    expect(state).toEqual({ outcome, hit, crit, fumble, values: { sixes: 2 } });
  });

  test.each([
    ["thirteenthAge", { bonus: 0, defense: 30 }, [20], "Natural even hit"],
    ["thirteenthAge", { bonus: 5, defense: 17 }, [10], "Miss by 2 or less"],
    ["dnd5eAttack", { bonus: 5, ac: 15, damage: "1d8", advantage: 1 }, [3, 17, 4], "Natural 16+ hit"],
    ["pathfinder2e", { bonus: 9, dc: 15 }, [16], "Critical success"],
    ["gurps", { skill: 12 }, [2, 2, 3], "Succeed by 5 or more"],
    ["apocalypse", { bonus: 1 }, [3, 4], "On a total of 7-9"],
    ["blades", { pool: 2 }, [5, 1], "Partial success"],
    ["ironsworn", { bonus: 2 }, [4, 3, 9], "Weak hit"],
    ["daggerheart", { bonus: 2, difficulty: 10 }, [3, 9], "Éxito con miedo"],
    ["shadowrun5e", { pool: 3, threshold: 1 }, [5, 6, 2], "{hit hits>=2}"],
  ])("%s with %j on %j fires %s", (game, inputs, faces, text) => {
    const state = triggerState(stored(rollCheck(games[game], inputs, { faces })));
    expect(matchTrigger(text, state).outcome).toBe("full");
  });

  test("keeps its own verdict, unless the caller changes the terms", () => {
    const check = { outcome: "graze", values: {}, rolls, facts: { hit: false, crit: false, margin: 1 } };
    expect(triggerState(check)).toMatchObject({ natural: 19, total: 24, margin: 1, hit: false });
    expect(triggerState(check, { defense: 20 })).toMatchObject({ margin: 4, hit: true });
    expect(triggerState(check, { critRange: 19 })).toMatchObject({ crit: true, hit: true });
  });
});

test("a host's own dice follow the same rule", () => {
  expect(triggerState({ natural: 11, total: 14, crit: true }, { defense: 20, critRange: 20 }).hit).toBe(true);
  expect(triggerState({ natural: 1, total: 25 }, { defense: 20 }).hit).toBe(false);
});

test.each([
  [undefined, {}, "`result`"],
  ["1d20", {}, "`result`"],
  [{}, {}, "`result`"],
  [{ total: 3, rolls: [{ sides: 20 }] }, {}, "result"],
  [{ total: 3 }, { defense: "15" }, "options.defense"],
  [{ total: 3 }, { defense: Number.NaN }, "options.defense"],
  [{ total: 3 }, { critRange: 18.5 }, "options.critRange"],
])("%j with %j is refused", (result, options, name) => {
  const error = { code: "INVALID_OPTION", message: expect.stringContaining(name) };
  expect(() => triggerState(result, options)).toThrow(expect.objectContaining(error));
});
