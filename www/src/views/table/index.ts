import "./table.css";
import { html } from "lit";
import { rollingCode } from "../../dice/code.js";
import { notationForm } from "../../dice/form.js";
import { tray } from "../../dice/tray.js";
import { state } from "../../state/store.js";
import { snippet } from "../../ui/snippet.js";
import { triggersPanel } from "./triggers.js";
import { turnPanel } from "./turn/steps.js";

export function draw() {
  const { imports, call } = rollingCode(state.rolled);
  return html`
    <div class="columns"><div class="panel">${notationForm()} ${tray()}</div>${triggersPanel()}</div>
    ${turnPanel()}
    ${snippet([
      `import init, { ${imports}, triggerState } from "dicewright";`,
      `import "dicewright/elements";`,
      "",
      "await init();",
      `const attack = ${call};`,
      `document.querySelector("dw-roll").result = attack;`,
      `document.querySelector("dw-triggers").state = triggerState(attack); // lights the rows inside it`,
    ])}
  `;
}
