import { evaluate, evaluateRepeated, type RollResult, splitRepeats, toFoundry } from "dicewright";
import { ready } from "../engine.js";
import { flagsWith, type Stored } from "../flags.js";
import { readingOptions } from "./notation.js";
import { type PostOptions, post, speakerOf } from "./post.js";

/** Every client loads every message, so a larger result is posted without its parts. */
const MAX_STORED_LENGTH = 500_000;

/** Rolls a notation and posts it as a Foundry roll, in the user's current roll mode. */
export async function postRoll(notation: string, options: PostOptions = {}): Promise<RollResult> {
  await ready;
  const result = evaluate(notation, readingOptions(notation, speakerOf(options), options.dialect));
  await postResults([result], options);
  return result;
}

/** {@link postRoll} for a typed text, which may ask for repeats. They go in one message. */
export async function postTypedRoll(text: string, options: PostOptions): Promise<void> {
  const reading = readingOptions(splitRepeats(text).notation, speakerOf(options), options.dialect);
  await postResults(evaluateRepeated(text, reading), options);
}

/** Foundry draws the rolls of a message that has no markup, and Dice So Nice animates them unasked. */
function postResults(results: RollResult[], options: PostOptions): Promise<void> {
  const content = results.map(({ total }) => total).join(", ");
  return post({ content, rolls: results.map(foundryRollOf), flags: flagsWithResults(results) }, options);
}

export function foundryRollOf(result: RollResult): Roll.Any {
  // fvtt-types asks for `results` on the roll itself, which Foundry neither writes nor reads.
  return Roll.fromData(toFoundry(result) as unknown as Roll.Data);
}

export function flagsWithResults(results: (RollResult | null)[]): ReturnType<typeof flagsWith> {
  return flagsWith({ result: storable(results.length === 1 ? results[0] : results) });
}

/** The results of a message's rolls, in their order. One that the system has rolled again is `null`. */
export function resultsIn(json: Stored["result"]): (RollResult | null)[] {
  return json ? [JSON.parse(json)].flat() : [];
}

/** A result as JSON text, or `null` if it is too large to store. */
export function storable(result: unknown): string | null {
  const json = JSON.stringify(result);
  return json.length > MAX_STORED_LENGTH ? null : json;
}
