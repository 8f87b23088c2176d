// Draws what a message stores with the package's elements. Each client does so for itself, if its user may see it.
import "dicewright/elements";
import { element } from "../dom.js";
import { type Stored, storedOn } from "../flags.js";
import { isHidden } from "../host.js";
import { say } from "../words.js";
import { resultsIn } from "./roll.js";

/** The class of a roll's box that this module has seen. A box without it was put in by the system's Reroll menu. */
export const SEEN = "dicewright-seen";

export function drawStored(message: ChatMessage, html: HTMLElement): void {
  const { result, check, odds } = storedOn(message);
  if (result === undefined && !check && !odds) return;
  // The 13th Age system saves a message as it is drawn.
  for (const drawn of html.querySelectorAll(".dicewright-roll")) drawn.remove();
  const boxes = html.querySelectorAll(".dice-roll");
  for (const box of boxes) box.classList.add(SEEN);
  if (isHidden(message)) return;

  for (const [index, roll] of resultsIn(result).entries()) {
    const box = boxes[index];
    if (roll && box && showsTotal(box, roll.total)) box.after(wrapped(rollElements(roll)));
  }
  const drawn = check ? rollElements(JSON.parse(check)) : odds && oddsElement(odds);
  if (drawn) html.querySelector(".dicewright-summary")?.replaceWith(wrapped(drawn));
}

/** A roll that the system rerolled while the module was off has another total than the stored one. */
function showsTotal(box: Element, total: number): boolean {
  return !(Math.abs(Number.parseFloat(box.querySelector(".dice-total")?.textContent ?? "") - total) >= 1);
}

/** A line, and the whole tree for whoever opens it. */
function rollElements(result: HTMLElementTagNameMap["dw-roll"]["result"]): HTMLElement[] {
  const parts = element("details", {}, element("summary", {}, say("roll.parts")));
  parts.addEventListener("toggle", () => parts.append(Object.assign(element("dw-roll", {}), { result })), {
    once: true,
  });
  return [Object.assign(element("dw-roll", { compact: true }), { result }), parts];
}

function oddsElement(odds: NonNullable<Stored["odds"]>): HTMLElement {
  return Object.assign(element("dw-odds", { compact: true }), odds);
}

function wrapped(drawn: HTMLElement | HTMLElement[]): HTMLElement {
  return element("div", { class: "dicewright-roll", lang: game.i18n.lang }, drawn);
}
