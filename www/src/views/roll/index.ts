import "./roll.css";
import { render } from "dicewright";
import { argumentsOf } from "../../dice/code.js";
import { notationForm } from "../../dice/notation-form.js";
import { lastResult } from "../../dice/rolling.js";
import { tray } from "../../dice/tray.js";
import { state } from "../../state/store.js";
import { copyButton } from "../../ui/copy.js";
import { type Child, h } from "../../ui/dom.js";
import { snippet } from "../../ui/snippet.js";
import { examplesPanel } from "./examples.js";
import { historyPanel } from "./history.js";
import { dicePad } from "./pad.js";

export function mount(): Child {
  const form = notationForm();
  const copy = copyButton("Copy for chat", () => {
    const result = lastResult();
    return result ? render(result, "markdown") : "";
  });
  const roller = h(
    "div",
    { class: "panel" },
    form.element,
    tray(form.box),
    h("div", { class: "spread" }, dicePad(), copy),
  );
  const rollInSight = () => {
    form.roll();
    roller.scrollIntoView({ block: "nearest" });
  };
  const code = snippet(["rolled"], () => [
    `import init, { evaluate, render } from "dicewright";`,
    "",
    "await init();",
    `const result = evaluate(${argumentsOf(state.rolled, state.rolled.seed)});`,
    `render(result, "markdown"); // result.parts is the tree`,
  ]);
  const side = h("div", { class: "stack side" }, examplesPanel(rollInSight), historyPanel());
  return [h("div", { class: "columns" }, roller, side), code];
}
