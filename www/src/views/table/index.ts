import { argumentsOf } from "../../dice/code.js";
import { notationForm } from "../../dice/notation-form.js";
import { tray } from "../../dice/tray.js";
import { state } from "../../state/store.js";
import { rowsOf } from "../../triggers/row.js";
import { type Child, h } from "../../ui/dom.js";
import { snippet, source } from "../../ui/snippet.js";
import { ATTACK, attackState, triggersPanel } from "./triggers.js";
import { turnPanel } from "./turn/steps.js";

export function mount(): Child {
  const form = notationForm();
  return [
    h("div", { class: "columns" }, h("div", { class: "panel" }, form.element, tray(form.box)), triggersPanel()),
    turnPanel(),
    snippet(["rolled", "rows", ...ATTACK], () => [
      `import init, { evaluate, matchTrigger } from "dicewright";`,
      "",
      "await init();",
      `const { total, parts } = evaluate(${argumentsOf(state.rolled, state.rolled.seed)});`,
      `const { outcome } = matchTrigger(${source(rowsOf(state.rows)[0]?.text ?? "")}, ${source(attackState())});`,
    ]),
  ];
}
