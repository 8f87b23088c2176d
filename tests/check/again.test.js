import { facesOf, games, pushCheck, rerollCheck, rollCheck } from "dicewright";
import { describe, expect, test } from "vitest";

const stored = (result) => JSON.parse(JSON.stringify(result));
const faces = ({ rolls }) => Object.fromEntries(Object.entries(rolls).map(([name, roll]) => [name, facesOf(roll)]));
const refusal = (code) => expect.objectContaining({ code });

describe("pushCheck", () => {
  const inputs = { base: 3, skill: 1, gear: 1 };
  const first = () => stored(rollCheck(games.yearZero, inputs, { faces: [1, 6, 3, 1, 1] }));

  test("gives what a check that was pushed from the start gives", () => {
    const pushed = pushCheck(games.yearZero, first(), undefined, { faces: [1, 6] });
    expect(pushed).toEqual(rollCheck(games.yearZero, { ...inputs, push: 1 }, { faces: [1, 6, 3, 1, 1, 1, 6] }));
    expect(pushed.values).toEqual({ successes: 2, banes: 3 });
  });

  test("rolls nothing the second time", () => {
    const pushed = pushCheck(games.yearZero, first());
    expect(pushCheck(games.yearZero, pushed, undefined, { faces: [] })).toEqual(pushed);
  });

  test("keeps the dice under a new bonus, and rolls only the die that advantage adds", () => {
    const missed = rollCheck(games.dnd5eAttack, { bonus: 2, ac: 15, damage: "1d8" }, { faces: [11] });
    const helped = pushCheck(games.dnd5eAttack, missed, { bonus: "2 + 1d6" }, { faces: [3, 8] });
    expect([helped.outcome, faces(helped)]).toEqual(["hit", { attack: [11, 3], damageRoll: [8] }]);
    expect(faces(pushCheck(games.dnd5eAttack, missed, { advantage: 1 }, { faces: [2] }))).toEqual({ attack: [11, 2] });
  });

  test("rolls a die anew whose size has changed", () => {
    const before = rollCheck(games.savageWorlds, { die: 6 }, { faces: [2, 3] });
    expect(faces(pushCheck(games.savageWorlds, before, { die: 8 }, { faces: [7] }))).toEqual({ trait: [7], wild: [3] });
  });

  test("refuses a check that has no such input", () => {
    expect(() => pushCheck(games.blades, rollCheck(games.blades, { pool: 1 }))).toThrow(refusal("UNKNOWN_INPUT"));
  });
});

describe("rerollCheck", () => {
  const first = () =>
    stored(rollCheck(games.vampire5e, { pool: 4, hunger: 1, difficulty: 3 }, { faces: [2, 7, 3, 10] }));

  test("keeps every other die, and judges the check again", () => {
    const again = rerollCheck(games.vampire5e, first(), { dice: [0, 2] }, { faces: [10, 1] });
    expect([again.outcome, faces(again)]).toEqual(["messyCritical", { dice: [10, 7, 1], hungerDice: [10] }]);
  });

  test("makes and unmakes the rolls that depend on it", () => {
    const hit = rollCheck(games.dnd5eAttack, { bonus: 5, ac: 15, damage: "1d8+2" }, { faces: [12, 4] });
    const crit = rerollCheck(games.dnd5eAttack, hit, { attack: [0] }, { faces: [20, 7] });
    expect([crit.values.dealt, faces(crit)]).toEqual([13, { attack: [20], damageRoll: [4, 7] }]);
    expect(faces(rerollCheck(games.dnd5eAttack, hit, { attack: [0] }, { faces: [2] }))).toEqual({ attack: [2] });
  });

  test("of no dice mends an edited outcome", () => {
    expect(rerollCheck(games.vampire5e, { ...first(), outcome: "win" }, {}, { faces: [] })).toEqual(first());
  });

  test.for([[{ die: [0] }], [{ dice: [3] }], [{ dice: [0, 0] }], [{ dice: 0 }], [[0]]])(
    "refuses the dice %j",
    ([dice]) => {
      expect(() => rerollCheck(games.vampire5e, first(), dice)).toThrow(refusal("INVALID_OPTION"));
    },
  );

  test.for([[undefined], [{}], [{ rolls: [] }]])("refuses the result %j", ([result]) => {
    expect(() => rerollCheck(games.vampire5e, result, {})).toThrow(refusal("INVALID_OPTION"));
  });
});
