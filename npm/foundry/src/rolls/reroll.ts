// The 13th Age system's Reroll menu rolls the formula that a message shows, and saves the message as it is then drawn.
// That formula is Foundry's nearest to the notation: `5d6!p` shows as `5d6x6`, and `(1d4)d6` as `3d6`.
import { evaluate, normalize, toFoundry } from "dicewright";
import { parseHtml } from "../dom.js";
import { logFailure } from "../engine.js";
import { storedOn } from "../flags.js";
import { SEEN } from "./draw.js";
import { readingOptions } from "./notation.js";
import { flagsWithResults, foundryRollOf, resultsIn } from "./roll.js";

/** Rolls the notation in the place of a formula that is not its equal. Else the system's dice stand, without parts. */
export function redoReroll(message: ChatMessage, changes: ChatMessage.UpdateData): void {
  if (typeof changes.content !== "string") return;
  try {
    const results = resultsIn(storedOn(message).result);
    const boxes = Array.from(parseHtml(changes.content).querySelectorAll(".dice-roll"));
    const index = boxes.findIndex((box) => !box.classList.contains(SEEN));
    const first = results[index];
    if (!first) return;

    const options = readingOptions(first.notation, message.speaker, first.dialect ?? "standard");
    const isEqual = normalize(first.notation, options) === normalize(toFoundry(first).formula, { dialect: "foundry" });
    const again = isEqual ? null : evaluate(first.notation, options);
    changes.flags = flagsWithResults(results.with(index, again));
    if (!again) return;
    const rolls = message.rolls.with(index, foundryRollOf(again));
    Object.assign(changes, { rolls, content: rolls.map(({ total }) => total).join(", ") });
  } catch (error) {
    logFailure(error);
  }
}
