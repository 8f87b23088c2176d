import { type Child, h } from "../../ui/dom.js";
import type { Cells } from "./cells.js";
import { SCORES, SECONDARY } from "./sections.js";

/** The head of the sheet: the name, the points, the attributes and what follows from them. */
export function scores(cells: Cells): Child {
  const stat = (name: string, caption: string) =>
    h(
      "div",
      { class: "stat" },
      h("span", { class: "caption" }, caption),
      cells.value(name, () => caption),
    );
  const score = ({ name, caption, cost }: (typeof SCORES)[number]) =>
    h(
      "div",
      { class: "score-box" },
      stat(name, caption),
      cells.input(`${name}_points`, () => `${caption} points`, { type: "number", step: cost }),
      h("span", { class: "caption", "aria-hidden": "true" }, "points"),
    );
  const reflexes = h("input", { type: "checkbox", checked: cells.text("combat_reflexes") === "1" });
  reflexes.addEventListener("change", () => cells.set({ combat_reflexes: Number(reflexes.checked) }));
  return [
    h(
      "div",
      { class: "identity" },
      h(
        "div",
        {},
        cells.input("character_name", () => "Character name", { placeholder: "Unnamed" }),
      ),
      stat("point_summary", "Spent"),
      stat("point_diff", "Left"),
    ),
    h("div", { class: "scores" }, SCORES.map(score)),
    h(
      "div",
      { class: "secondary" },
      Object.entries(SECONDARY).map(([name, caption]) => stat(name, caption)),
    ),
    h("label", { class: "check" }, reflexes, "Combat Reflexes"),
  ];
}
