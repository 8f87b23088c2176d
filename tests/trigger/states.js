import { matchTrigger, readTrigger } from "dicewright";

/** Each natural roll, hit and miss, each escalation die to 6, with and without a shield. */
export const STATES = Array.from({ length: 20 * 2 * 7 * 2 }, (_, index) => ({
  natural: 1 + (index % 20),
  hit: Math.floor(index / 20) % 2 === 0,
  escalationDie: Math.floor(index / 40) % 7,
  shield: index < 280,
}));

/** Whether a text has the outcome of `tag` in every state. A `null` tag is no condition at all. */
export function isRight(text, tag, options) {
  if (tag === null) return matchTrigger(text, {}, options).source === "none";
  const label = `{${tag}}`;
  if (matchTrigger(label, {}).source !== "tag") throw new Error(`the label ${label} is no tag`);
  if (readTrigger(text, options).tag === tag) return true;
  return STATES.every((state) => matchTrigger(text, state, options).outcome === matchTrigger(label, state).outcome);
}
