import { DwDie } from "./die/element.js";
import { DwNotation } from "./notation/element.js";
import { DwOdds } from "./odds/element.js";
import { DwRoll } from "./roll/element.js";
import { DwSheet } from "./sheet/element.js";
import { DwTriggers } from "./triggers/element.js";

export type { DwEventMap, NotationOdds, NotationRequest, OddsMode, PickedDice, Roll } from "./base/events.js";
export type { DwElements, DwProps, DwTags } from "./tags.js";
export { DwDie, DwNotation, DwOdds, DwRoll, DwSheet, DwTriggers };

const ELEMENTS = {
  "dw-die": DwDie,
  "dw-notation": DwNotation,
  "dw-roll": DwRoll,
  "dw-odds": DwOdds,
  "dw-triggers": DwTriggers,
  "dw-sheet": DwSheet,
};

for (const [tag, element] of Object.entries(ELEMENTS)) {
  // Another script of the page, such as a second Foundry module, may have its own copy.
  if (!customElements.get(tag)) customElements.define(tag, element);
}
