import type { State } from "../../state/schema.js";
import { state, update, watch } from "../../state/store.js";
import { button, panel } from "../../ui/controls.js";
import { h, refill } from "../../ui/dom.js";
import { numeral } from "../../ui/format.js";

/** Past rolls, newest first. Picking one brings back its inputs and its very dice. */
export function historyPanel(): HTMLElement {
  const list = h("ol", { class: "history" });
  const empty = h("li", { class: "empty" }, "Your rolls will be listed here.");
  watch(["history"], () => refill(list, state.history.length ? state.history.map(entry) : empty));
  const clear = button("Clear", () => update({ history: [] }), { class: "button quiet" });
  return panel("History", clear, list);
}

function entry({ roll, total }: State["history"][number]): HTMLElement {
  const { seed: _seed, ...inputs } = roll;
  const caption = [h("code", {}, roll.notation), " ", h("b", {}, numeral(total))];
  return h(
    "li",
    {},
    button(caption, () => update({ ...inputs, rolled: roll }), { class: "entry" }),
  );
}
