// Makes one of a sheet's rolls, and draws it with the triggers that it lights.
import { html, nothing, type TemplateResult } from "lit";
import { type EvaluateOptions, evaluate, rollCheck, triggerState } from "../../entries/dicewright.js";
import type { Sheet, SheetRoll } from "../../entries/sheet.js";
import type { Roll } from "../base/events.js";
import { checkText } from "../base/request.js";

export function play(sheet: Sheet, roll: SheetRoll, options: EvaluateOptions | undefined): Roll {
  if (roll.kind === "notation") return evaluate(roll.notation, { ...options, context: sheet });
  return rollCheck(roll.kind === "game" ? checkText(roll.game) : roll.check, roll.inputs, options);
}

export function playTemplate({ label, triggers, state }: SheetRoll, result: Roll): TemplateResult {
  const rows = triggers.map(({ text, effect }) => html`<p><b>${text}</b> <span data-ignore>${effect}</span></p>`);
  const lit = () =>
    html`<dw-triggers compact part="triggers" .state=${{ ...triggerState(result), ...state }}>${rows}</dw-triggers>`;
  return html`<b class="played">${label}</b><dw-roll compact part="roll" .result=${result}></dw-roll>
    ${rows.length > 0 ? lit() : nothing}`;
}
