import { dieFigure } from "../../dice/die.js";
import { state, update } from "../../state/store.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

const SIDES = [4, 6, 8, 10, 12, 20, 100];

/** Dice to tap, for building a notation without a keyboard. */
export function dicePad(): HTMLElement {
  const add = (sides: number) =>
    button(dieFigure(sides, String(sides)), () => update({ notation: withDie(state.notation, sides) }), {
      class: "pad-die",
      "aria-label": `Add a die of ${sides} sides`,
      title: `Add a d${sides}`,
    });
  const clear = iconButton("cross", "Start again", () => update({ notation: "" }));
  return h("div", { class: "pad" }, SIDES.map(add), clear);
}

/** One more die in the pool that the notation ends with, or else a new pool. */
function withDie(notation: string, sides: number): string {
  const text = notation.trim();
  const [, before, count] = new RegExp(`^(|.*\\+\\s*)(\\d*)d${sides}$`).exec(text) ?? [];
  if (before !== undefined) return `${before}${Number(count || 1) + 1}d${sides}`;
  return `${text}${text && " + "}1d${sides}`;
}
