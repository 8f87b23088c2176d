// What later releases must keep: add to this fixture, and never change it.
import { readFileSync } from "node:fs";
import { games, pushCheck, rerollCheck, rollCheck } from "dicewright";
import { viewCheck } from "dicewright/view";
import { expect, test } from "vitest";

const stored = JSON.parse(readFileSync(new URL("fixtures/check-results.json", import.meta.url), "utf8"));
const resultOf = (name) => stored.find(({ game }) => game === name).result;

test("the games", () => {
  expect(Object.keys(games).sort()).toMatchSnapshot();
});

test.each(stored)(
  "the seed $seed still rolls $game, and its stored result is drawn alike",
  ({ game, seed, result }) => {
    const fresh = rollCheck(games[game], result.inputs, { seed });
    expect(fresh).toMatchObject(result);
    expect(viewCheck(result)).toEqual(viewCheck(fresh));
  },
);

test("a stored result can be rerolled and pushed", () => {
  const faces = ({ rolls }) => rolls.dice.rolls.map(({ result }) => result);
  const vampire = resultOf("vampire5e");
  const again = rerollCheck(games.vampire5e, vampire, { dice: [0] }, { faces: [10] });
  expect(faces(again)).toEqual([10, ...faces(vampire).slice(1)]);
  const pushed = pushCheck(games.yearZero, resultOf("yearZero"), { push: 1 }, { rollDie: () => 6 });
  expect(pushed.values.successes + pushed.values.banes).toBe(6);
});
