// Short findings about a roll, shown side by side.
import { element } from "../dom.js";

/** The phrase for each degree of a `vs`. */
export const DEGREES = ["roll.criticalFailure", "roll.failure", "roll.success", "roll.criticalSuccess"] as const;

export function chips(texts: (string | false | undefined)[]): HTMLElement | false {
  const shown = texts.flatMap((text) => (text ? element("span", { class: "dicewright-chip" }, text) : []));
  return shown.length > 0 && element("div", { class: "dicewright-findings" }, shown);
}
