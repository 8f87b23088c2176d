import "./dice.css";
import { html, nothing } from "lit";
import type { Reroll } from "../state/schema.js";
import { state } from "../state/store.js";
import { problem } from "../ui/problems.js";
import type { Labelled } from "./results.js";
import { lastResults, rollAgain } from "./rolling.js";

/** More results than this are drawn a line each. */
const MAX_IN_FULL = 2;

/** The last roll. Its dice can be picked and rolled again. */
export function tray(isCompact = false) {
  const { value: results = [], error } = lastResults();
  const check = state.rolled && "check" in state.rolled ? state.rolled.check : undefined;
  const draw = ({ label, result }: Labelled, place: number) => {
    const reroll = (event: HTMLElementEventMap["dw-reroll"]) => {
      const { dice } = event.detail;
      takeOver(event, Array.isArray(dice) ? { [place]: dice } : dice);
    };
    return html`${label ? html`<h2>${label}</h2>` : nothing}
      <dw-roll
        tabindex="-1" ?rerollable=${!isCompact} ?compact=${isCompact || results.length > MAX_IN_FULL} .result=${result} .check=${check}
        @dw-reroll=${reroll} @dw-push=${(event: Event) => takeOver(event, "push")} @dw-point=${point}
      ></dw-roll>`;
  };
  return html`<section class="tray" aria-label="Result">
    ${results.length ? results.map(draw) : html`<p class="felt empty-tray">Nothing is rolled yet.</p>`}
    ${error && problem(error)}
  </section>`;
}

/** The page keeps a reroll as its dice and a seed, so it makes that itself. */
function takeOver(event: Event, dice: Reroll["dice"]): void {
  event.preventDefault();
  rollAgain(dice);
}

/** Highlights the part that is pointed at in the notation's box, if that still holds the text that was rolled. */
function point({ detail, currentTarget }: HTMLElementEventMap["dw-point"]): void {
  const box = document.querySelector("dw-notation");
  const { result } = currentTarget as HTMLElementTagNameMap["dw-roll"];
  if (box)
    box.highlight = result && "notation" in result && result.notation === state.notation ? detail.span : undefined;
}
