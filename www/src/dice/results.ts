// A roll is kept as its inputs and its seed. Its results are made again from those.
import {
  type CheckResult,
  evaluateRepeated,
  games,
  type NotationOptions,
  pushCheck,
  type RollResult,
  reroll,
  rerollCheck,
  rollCheck,
} from "dicewright";
import type { CheckRoll, NotationRoll, Reroll, Roll } from "../state/schema.js";
import { statementsOf } from "./macro.js";
import { parseVariables } from "./variables.js";

/** One result of a roll, which has several if it is repeated or is a macro. */
export interface Labelled {
  label: string;
  result: RollResult | CheckResult;
}

/** The package's options for a roll, without those that are at their defaults. Throws if its variables are malformed. */
export function optionsOf({
  dialect,
  variables,
  answers,
}: Pick<NotationRoll, "dialect" | "variables" | "answers">): NotationOptions {
  const unlessEmpty = <Value extends object>(value: Value) => (Object.keys(value).length ? value : undefined);
  return {
    dialect: dialect === "standard" ? undefined : dialect,
    context: unlessEmpty(parseVariables(variables)),
    answers: dialect === "roll20" ? unlessEmpty(answers) : undefined,
  };
}

export function isGame(name: string): name is keyof typeof games {
  return Object.hasOwn(games, name);
}

/** The text of a game by its name. Any other text is a check itself. */
export function checkText(check: string): string {
  return isGame(check) ? games[check] : check;
}

export function resultsOf(roll: Roll): Labelled[] {
  return "check" in roll ? [{ label: "", result: checkResult(roll) }] : notationResults(roll);
}

function checkResult({ check, inputs, seed, rerolls }: CheckRoll): CheckResult {
  const text = checkText(check);
  const first = rollCheck(text, inputs, { seed });
  const again = (result: CheckResult, { dice, seed }: Reroll) =>
    dice === "push" ? pushCheck(text, result, { push: 1 }, { seed }) : rerollCheck(text, result, dice, { seed });
  return rerolls.reduce(again, first);
}

function notationResults(roll: NotationRoll): Labelled[] {
  const options = optionsOf(roll);
  const statements = statementsOf(roll.notation, options) ?? [{ start: 0, end: roll.notation.length, label: "" }];
  const rolled = statements.flatMap(({ start, end, label }, place) => {
    const seed = place === 0 ? roll.seed : `${roll.seed} ${place}`;
    return evaluateRepeated(roll.notation.slice(start, end), { ...options, seed }).map((result) => ({ label, result }));
  });
  return rolled.map(({ label, result: first }, place) => {
    const again = (result: RollResult, { dice, seed }: Reroll) => {
      const picked = dice !== "push" && dice[place];
      return picked ? reroll(result, picked, { seed }) : result;
    };
    return { label, result: roll.rerolls.reduce(again, first) };
  });
}
