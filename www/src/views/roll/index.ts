import "./roll.css";
import { render } from "dicewright";
import { viewName } from "dicewright/view";
import { html } from "lit";
import { rollingCode } from "../../dice/code.js";
import { notationForm } from "../../dice/form.js";
import { guide } from "../../dice/guide.js";
import type { Labelled } from "../../dice/results.js";
import { lastResults } from "../../dice/rolling.js";
import { tray } from "../../dice/tray.js";
import { currentCheck } from "../../games/current.js";
import { checkForm, gamePicker } from "../../games/form.js";
import { checkOdds } from "../../games/odds.js";
import { state } from "../../state/store.js";
import { copyButton } from "../../ui/copy.js";
import { snippet } from "../../ui/snippet.js";
import { examplesPanel } from "./examples.js";
import { historyPanel } from "./history.js";
import { dicePad } from "./pad.js";

export function draw() {
  const check = currentCheck();
  const copy = copyButton("Copy for chat", () => (lastResults().value ?? []).map(forChat).join("\n"));
  const { imports, call } = rollingCode(state.rolled);
  return html`
    <div class="columns">
      <div class="panel">
        ${gamePicker()} ${check ? checkForm(check) : notationForm()} ${tray()}
        <div class="spread">${check ? html`<span></span>` : dicePad()} ${copy}</div>
        ${check ? undefined : guide()}
      </div>
      <div class="stack side">${check ? checkOdds(check, true) : examplesPanel()} ${historyPanel()}</div>
    </div>
    ${snippet([
      `import init, { ${imports} } from "dicewright";`,
      `import "dicewright/elements";`,
      "",
      "await init();",
      `document.querySelector("dw-roll").result = ${call};`,
    ])}
  `;
}

function forChat({ label, result }: Labelled): string {
  if (!("outcome" in result)) return `${label && `${label}: `}${render(result, "markdown")}`;
  const values = Object.entries(result.values).map(([name, value]) => `${viewName(name)} ${value}`);
  const rolls = Object.entries(result.rolls).map(([name, roll]) => `${viewName(name)}: ${render(roll, "markdown")}`);
  return [[`${result.title}: **${viewName(result.outcome)}**`, ...values].join(", "), ...rolls].join("\n");
}
