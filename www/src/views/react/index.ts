import "./react.css";
import { state } from "../../state/store.js";
import { type Child, h } from "../../ui/dom.js";
import { snippet, source } from "../../ui/snippet.js";
import { ATTACK, attackAt } from "./attack.js";
import { cardPanel, readCard } from "./card.js";
import { attackPanel } from "./controls.js";
import { editorPanel } from "./editor.js";

export function mount(): Child {
  const code = snippet(ATTACK, () => {
    const { rows } = readCard();
    const options = source({ locale: state.locale });
    return [
      `import init, { explainTrigger, matchTrigger, suggestTriggers } from "dicewright";`,
      "",
      "await init();",
      `const row = ${source((rows[1] ?? rows[0])?.text ?? "")};`,
      `const attack = ${source(attackAt(state.natural))};`,
      `matchTrigger(row, attack, ${options}).outcome; // "full", "partial" or "none"`,
      `explainTrigger(row, attack, ${options});`,
      `suggestTriggers(row, ${options});`,
    ];
  });
  return [h("div", { class: "columns react" }, attackPanel(), cardPanel(), editorPanel()), code];
}
