// Checks in the chat: `/dw vampire5e pool=6 hunger=@hunger difficulty=3`.
import {
  type CheckInputs,
  type CheckOdds,
  type CheckResult,
  checkOdds,
  describeCheck,
  games,
  normalize,
  rollCheck,
} from "dicewright";
import { formatChance, viewCheck, viewOutcome } from "dicewright/view";
import { ready } from "../engine.js";
import { flagsWith } from "../flags.js";
import type { Speaker } from "../host.js";
import { inOwnLanguage, say } from "../words.js";
import { readingOptions } from "./notation.js";
import { type PostOptions, post, summaryContent } from "./post.js";
import { foundryRollOf, storable } from "./roll.js";

/** Rolls a check and posts it, with its dice as Foundry rolls. */
export async function postCheck(
  check: string,
  inputs: CheckInputs = {},
  options: PostOptions = {},
): Promise<CheckResult> {
  await ready;
  const result = rollCheck(check, inputs);
  const { outcome, values } = viewCheck(result, inOwnLanguage());
  const content = summaryContent(result.title, [
    outcome.text,
    ...values.map(({ label, value }) => `${label} ${value}`),
  ]);
  const rolls = Object.values(result.rolls).filter(({ rolls }) => rolls.length > 0);
  await post({ content, rolls: rolls.map(foundryRollOf), flags: flagsWith({ check: storable(result) }) }, options);
  return result;
}

/** Posts the exact odds of a check. No die is rolled. */
export async function postCheckOdds(
  check: string,
  inputs: CheckInputs = {},
  options: PostOptions = {},
): Promise<CheckOdds> {
  await ready;
  const odds = checkOdds(check, inputs);
  const given = Object.entries(inputs).map(([name, value]) => `${name}=${value}`);
  const chances = Object.entries(odds.outcomes).map(
    ([name, chance]) => `${viewOutcome(name, inOwnLanguage()).text} ${formatChance(chance, inOwnLanguage())}`,
  );
  const title = say("odds.title", { notation: [describeCheck(check).title, ...given].join(" ") });
  await post({ content: summaryContent(title, chances), flags: flagsWith({ odds: { check, inputs } }) }, options);
  return odds;
}

/** The check and inputs that a command asks for, if it starts with a game's name. An `@path` reads the speaker's data. */
export function typedCheck(text: string, speaker: Speaker): [check: string, inputs: CheckInputs] | undefined {
  const [, word = "", rest = ""] = /^(\S*)(.*)$/s.exec(text) ?? [];
  const [, check] = Object.entries(games).find(([name]) => name.toLowerCase() === word.toLowerCase()) ?? [];
  if (!check) return undefined;
  // A value runs up to the next `name=`, since a notation may hold spaces. Words before the first are an unknown input.
  const pairs = rest.split(/[\s,]+(?=[a-z]\w*\s*=)/i).filter((pair) => pair.trim());
  const inputs = pairs.map((pair) => {
    const [, name = "", value = ""] = /^\s*([^=]*?)\s*(?:=\s*(.*?)\s*)?$/s.exec(pair) ?? [];
    return [name, value.includes("@") ? normalize(value, readingOptions(value, speaker, "standard")) : value];
  });
  return [check, Object.fromEntries(inputs)];
}
