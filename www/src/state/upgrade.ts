// Version 1 of links and saved work, in the terms of version 2. Nothing is checked here: `sift` does that afterwards.
import { isObject } from "../lib/json.js";

type Values = Record<string, unknown>;

export function upgrade({ character, result, ...values }: Values): Values {
  // Version 1 added the escalation die to every attack.
  const inputs: Values = { ...values, addsEscalation: true };
  if (isObject(values.answers)) inputs.answers = Object.fromEntries(Object.entries(values.answers).map(byValue));
  if ("rolled" in values) inputs.rolled = upgradeRoll(values.rolled);
  if (character !== undefined) inputs.sheet = character && { ruleset: "gurps", attributes: character };
  // Its natural was an input of its own, which may have had nothing to do with the last roll.
  if ("natural" in values) inputs.setDie = { natural: values.natural, result: result ?? "hit" };
  if (Array.isArray(values.history)) inputs.history = values.history.map(upgradeEntry);
  return inputs;
}

/** It kept the value of a drop-down's option, which on its own could be taken for the label of another. */
function byValue([prompt, value]: [string, unknown]): [string, unknown] {
  return [prompt, { value }];
}

/** A roll keeps its answers as they were, and so its dice. */
function upgradeRoll(roll: unknown): unknown {
  return isObject(roll) ? { ...roll, rerolls: [] } : roll;
}

function upgradeEntry(entry: unknown): unknown {
  return isObject(entry) ? { roll: upgradeRoll(entry.roll), reading: entry.total } : entry;
}
