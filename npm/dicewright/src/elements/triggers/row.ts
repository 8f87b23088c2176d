import { html, nothing, type TemplateResult } from "lit";
import { join } from "lit/directives/join.js";
import { ref } from "lit/directives/ref.js";
import type { AlternativeVerdict, FlagVerdict, TriggerMatch, TriggerOutcome } from "../../entries/dicewright.js";
import type { PhraseKey, Speaker } from "../../entries/view.js";
import { faultTemplate } from "../base/fault.js";
import { type IconName, icon } from "../base/icons.js";

/** One of the element's children. It has no match until there is a state to judge it by. */
export interface Row {
  element: Element;
  match?: TriggerMatch;
  reasons?: AlternativeVerdict[];
}

const LAMPS: Record<TriggerOutcome, IconName> = { full: "check", partial: "question", none: "minus" };
const TRUTHS: Record<TriggerOutcome, PhraseKey> = { full: "holds", partial: "unknown", none: "fails" };

/** A child between its lamp and its outcome, over the reason. */
export function rowTemplate({ element, match, reasons = [] }: Row, speaker: Speaker): TemplateResult {
  const assign = (slot: Element | undefined) => (slot as HTMLSlotElement | undefined)?.assign(element);
  if (element.hasAttribute("data-ignore")) return html`<slot ${ref(assign)}></slot>`;
  const outcome = match && match.source !== "none" ? match.outcome : undefined;
  const alternatives = reasons.map(({ flags }) => flags.map((flag) => flagTemplate(flag, speaker)));
  const reason = html`<p class="reason" part="reason">${join(alternatives, html`<i>${speaker.say("or")}</i>`)}</p>`;
  return html`<div class="row ${outcome ?? "plain"}" part="row ${outcome ?? "plain"}" ?hidden=${element.hasAttribute("hidden")}>
    <span class="lamp" part="lamp">${outcome ? icon(LAMPS[outcome]) : nothing}</span>
    <div class="words" role=${element.localName === "li" ? "list" : nothing}><slot ${ref(assign)}></slot></div>
    <span class="outcome" part="outcome">${outcome ? speaker.say(outcome) : nothing}</span>
    ${reasons.length > 0 ? reason : nothing}${match?.diagnostics.map((diagnostic) => faultTemplate(diagnostic, speaker))}
  </div>`;
}

function flagTemplate({ outcome, description }: FlagVerdict, speaker: Speaker): TemplateResult {
  return html`<span class="flag ${outcome}">
    ${icon(outcome === "none" ? "cross" : LAMPS[outcome])}${description}<span class="spoken">: ${speaker.say(TRUTHS[outcome])}.</span>
  </span>`;
}
