import { evaluate, type RollResult, toFoundry } from "dicewright";
import { escapeHtml } from "../dom.js";
import { ready } from "../engine.js";
import { flagsWith } from "../flags.js";
import { host } from "../host.js";
import { type PostOptions, readingOptions } from "./notation.js";

/** Every client loads every message, so a larger result is posted as a plain Foundry roll. */
const MAX_STORED_LENGTH = 500_000;

/** Rolls a notation and posts it as a Foundry roll, in the user's current roll mode. */
export async function postRoll(notation: string, options: PostOptions = {}): Promise<RollResult> {
  const { speaker = host.ChatMessage.getSpeaker(), flavor = "", dialect } = options;
  await ready;
  const result = evaluate(notation, readingOptions(notation, speaker, dialect));
  const json = JSON.stringify(result);
  const flags = flagsWith(json.length > MAX_STORED_LENGTH ? {} : { result: json });
  // Foundry draws the roll and applies the mode, and Dice So Nice animates it unasked.
  await host.Roll.fromData(toFoundry(result)).toMessage({ speaker, flavor: escapeHtml(flavor), flags });
  return result;
}
