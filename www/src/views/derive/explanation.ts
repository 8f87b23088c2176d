import type { Explanation } from "dicewright/sheet";
import { type Child, h } from "../../ui/dom.js";
import { numeral } from "../../ui/format.js";

const OPEN_LEVELS = 2;
const MAX_INPUTS = 50;

/** The rule behind a value and the values that it read, each of which unfolds in turn. */
export function explanation(node: Explanation, nameOf: (name: string) => string, depth = 0): HTMLElement {
  const { name, value, rule, origin, inputs } = node;
  const shown = typeof value === "number" ? numeral(value) : String(value ?? "") || "blank";
  const line: Child = [
    h("span", { class: "what" }, nameOf(name), origin !== "derived" && [" ", h("i", {}, origin)]),
    h("b", {}, shown),
  ];
  if (!rule && inputs.length === 0) return h("div", { class: "why leaf" }, line);

  const element = h("details", { class: "why" }, h("summary", {}, line));
  const unfold = () => {
    if (element.childElementCount > 1) return;
    const children = inputs.slice(0, MAX_INPUTS).map((input) => explanation(input, nameOf, depth + 1));
    element.append(h("div", { class: "because" }, rule && h("code", {}, rule), children));
  };
  element.addEventListener("toggle", unfold);
  element.open = depth < OPEN_LEVELS;
  if (element.open) unfold();
  return element;
}
