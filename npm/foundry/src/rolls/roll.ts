import { evaluate, type RollResult, toFoundry } from "dicewright";
import { escapeHtml } from "../dom.js";
import { ready } from "../engine.js";
import { flagsWith } from "../flags.js";
import { postMessage } from "../host.js";
import { type PostOptions, readingOptions } from "./notation.js";

/** Every client loads every message, so a larger result is posted as a plain Foundry roll. */
const MAX_STORED_LENGTH = 500_000;

/** Rolls a notation and posts it as a Foundry roll, in the user's current roll mode. */
export async function postRoll(notation: string, options: PostOptions = {}): Promise<RollResult> {
  const { speaker = ChatMessage.getSpeaker(), flavor = "", dialect } = options;
  await ready;
  const result = evaluate(notation, readingOptions(notation, speaker, dialect));
  // Foundry draws the roll, and Dice So Nice animates it unasked.
  await postMessage({ speaker, flavor: escapeHtml(flavor), ...messageOf(result) });
  return result;
}

/** The fields of a message that hold a roll. */
export function messageOf(result: RollResult): ChatMessage.CreateData {
  const json = JSON.stringify(result);
  const flags = flagsWith({ result: json.length > MAX_STORED_LENGTH ? null : json });
  // fvtt-types asks for `results` on the roll itself, which Foundry neither writes nor reads.
  const roll = Roll.fromData(toFoundry(result) as unknown as Roll.Data);
  return { content: String(result.total), rolls: [roll], flags };
}
