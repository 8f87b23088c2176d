import type { Changes, Explanation } from "dicewright/sheet";
import { currentSheet } from "../../character/character.js";
import { type Child, h } from "../../ui/dom.js";
import { counted, numeral } from "../../ui/format.js";

const OPEN_LEVELS = 2;
const MAX_INPUTS = 50;
const MAX_CHANGES = 12;

/** The rule behind a value and the values that it read, each of which unfolds in turn. */
export function explanation({ name, value, rule, origin, inputs }: Explanation, depth = 0): HTMLElement {
  const heading = line(name, value, origin === "derived" ? undefined : origin);
  if (!rule && inputs.length === 0) return h("div", { class: "why leaf" }, heading);

  const element = h("details", { class: "why", open: depth < OPEN_LEVELS }, h("summary", {}, heading));
  const unfold = () => {
    if (element.childElementCount > 1) return;
    const children = inputs.slice(0, MAX_INPUTS).map((input) => explanation(input, depth + 1));
    element.append(
      h("div", { class: "because" }, rule && h("code", {}, rule), children, rest(inputs.length - MAX_INPUTS)),
    );
  };
  element.addEventListener("toggle", unfold);
  if (element.open) unfold();
  return element;
}

/** What an edit changed. */
export function changeList(changes: Changes): Child {
  const all = Object.entries(changes);
  return [
    h("h3", {}, `The last edit changed ${counted(all.length, "attribute")}`),
    all.slice(0, MAX_CHANGES).map(([name, value]) => h("div", { class: "why leaf" }, line(name, value))),
    rest(all.length - MAX_CHANGES),
  ];
}

/** An attribute and its value. One of a row goes by the row's name. */
function line(name: string, value: Explanation["value"], remark?: string): Child {
  const [, row, field] = /^(repeating_[^_]+_[^_]+)_(.*)/s.exec(name) ?? [];
  const title = row ? `${currentSheet().get(`${row}_name`) || "Unnamed"} · ${field}` : name;
  const shown = typeof value === "number" ? numeral(value) : String(value ?? "") || "blank";
  return [h("span", { class: "what" }, title, remark && [" ", h("i", {}, remark)]), h("b", {}, shown)];
}

function rest(count: number): Child {
  return count > 0 && h("p", { class: "why leaf" }, `and ${numeral(count)} more`);
}
