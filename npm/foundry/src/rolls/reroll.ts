// The 13th Age system's Reroll menu rolls the formula that a message shows, and saves the message as it is then drawn.
// That formula is Foundry's nearest to the notation: `5d6!p` shows as `5d6x6`, and `(1d4)d6` as `3d6`.
import { evaluate, normalize, type RollResult, toFoundry } from "dicewright";
import { parseHtml } from "../dom.js";
import { logFailure } from "../engine.js";
import { flagsWith, storedOn } from "../flags.js";
import { readingOptions } from "./notation.js";
import { messageOf } from "./roll.js";
import { EXPLAINED } from "./tree.js";

/** Rolls the notation in the place of a formula that is not its equal. Else the system's dice stand, without parts. */
export function redoReroll(message: ChatMessage, changes: ChatMessage.UpdateData): void {
  const json = storedOn(message).result;
  if (!json || typeof changes.content !== "string") return;
  if (!parseHtml(changes.content).querySelector(`.dice-roll:not(.${EXPLAINED})`)) return;
  try {
    const result: RollResult = JSON.parse(json);
    const options = readingOptions(result.notation, message.speaker, result.dialect ?? "standard");
    const shown = normalize(toFoundry(result).formula, { dialect: "foundry" });
    const isEqual = normalize(result.notation, options) === shown;
    Object.assign(
      changes,
      isEqual ? { flags: flagsWith({ result: null }) } : messageOf(evaluate(result.notation, options)),
    );
  } catch (error) {
    logFailure(error);
  }
}
