import "./derive.css";
import "./inspector.css";
import init from "dicewright/sheet";
import { currentSheet } from "../../character/character.js";
import { watch } from "../../state/store.js";
import { type Child, fill, h } from "../../ui/dom.js";
import { snippet, source } from "../../ui/snippet.js";
import { Cells } from "./cells.js";
import { fileTools } from "./files.js";
import { inspector } from "./inspector.js";
import { type Redraw, sections } from "./rows.js";
import { scores } from "./scores.js";

export const prepare = init;

export function mount(): Child {
  const aside = inspector();
  const paper = h("div", { class: "stack" });
  let cells: Cells | undefined;

  const draw = () => {
    cells = new Cells(aside);
    fill(paper, scores(cells), sections(cells, redraw));
  };
  const redraw: Redraw = (changes, focus) => {
    draw();
    cells?.flash(changes);
    const control = paper.querySelector<HTMLElement>(`[data-key="${CSS.escape(focus)}"]`);
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  };
  watch(["character"], () => {
    if (cells?.sheet === currentSheet()) return;
    draw();
    aside.reset();
  });

  const code = snippet(["character"], () => {
    const points = Number(currentSheet().get("dexterity_points")) || 0;
    return [
      `import init, { gurps, Sheet } from "dicewright/sheet";`,
      "",
      "await init();",
      `const sheet = new Sheet(gurps, ${source({ dexterity_points: points, repeating_skills_sword_points: 8 })});`,
      "sheet.open();",
      `const changes = sheet.set({ dexterity_points: ${points + 20} }); // just what changed`,
      `sheet.explain("repeating_skills_sword_level");`,
    ];
  });
  return [
    h("div", { class: "columns derive" }, h("div", { class: "panel sheet" }, fileTools(), paper), aside.element),
    code,
  ];
}
