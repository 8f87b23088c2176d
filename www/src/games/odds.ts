import { html } from "lit";
import type { CurrentCheck } from "./current.js";

export function checkOdds({ text, inputs }: CurrentCheck, isCompact = false) {
  return html`<dw-odds ?compact=${isCompact} .check=${text} .inputs=${inputs}></dw-odds>`;
}
