import "./react.css";
import { html } from "lit";
import { state } from "../../state/store.js";
import { snippet, source } from "../../ui/snippet.js";
import { attackAt } from "./attack.js";
import { cardPanel, readCard } from "./card.js";
import { attackPanel, attackTray } from "./controls.js";
import { editorPanel } from "./editor.js";

export function draw() {
  return html`
    <div class="columns react">${attackTray()} ${cardPanel()} ${attackPanel()} ${editorPanel()}</div>
    ${snippet(code())}
  `;
}

function code(): string[] {
  const { rows } = readCard();
  const options = source({ locale: state.locale });
  return [
    `import init, { matchTrigger, suggestTriggers } from "dicewright";`,
    "",
    "await init();",
    `const row = ${source((rows[1] ?? rows[0])?.text ?? "")};`,
    `const attack = ${source(attackAt(state.natural))};`,
    `matchTrigger(row, attack, ${options}).outcome; // "full", "partial" or "none"`,
    `suggestTriggers(row, ${options});`,
    `document.querySelector("dw-triggers").state = attack; // lights the rows inside it`,
  ];
}
