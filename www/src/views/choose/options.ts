import "./options.css";
import { html, nothing } from "lit";
import { button, once } from "../../ui/controls.js";
import { counted } from "../../ui/format.js";
import type { Listing } from "../../ui/listing.js";
import type { Answer } from "../../ui/memo.js";
import type { Card, Offer } from "./worker/offer.js";

/** A shorter list needs no search. */
const MIN_SEARCHED = 13;

/** What taking an option does, for one that can be taken. */
export type ActionOf = (card: Card) => { caption: string; run(): void } | undefined;

/** What is on offer, and what its prerequisites rule out. */
export function optionLists(name: string, answer: Answer<Offer>, listing: Listing, actionOf: ActionOf) {
  const { value: offer, isPending } = answer;
  if (!offer) return isPending ? html`<p class="loading">Loading…</p>` : nothing;
  const { options, excluded, numChoices, size } = offer;
  const cap = numChoices === undefined ? "" : `, and at most ${counted(numChoices, "pick")}`;
  const list = (label: string, cards: Card[]) =>
    cards.length
      ? html`<ul class="options" aria-label=${label}>${cards.map((card) => item(card, actionOf))}</ul>`
      : nothing;
  return html`<div class="stack offer" aria-busy=${isPending}>
    ${size < MIN_SEARCHED && !listing.search ? nothing : listing.box(`Search ${name}`)}
    <p class="note" role="status">${offer.freeText ? "Any text will do" : counted(options.count, "option") + cap}</p>
    ${list(`Options of ${name}`, options.cards)} ${listing.more(options.count)}
    ${
      excluded.count
        ? html`<details .open=${listing.search !== "" || excluded.count < MIN_SEARCHED}>
            <summary>Ruled out: ${excluded.count}</summary>
            <div class="stack">${list(`Ruled out of ${name}`, excluded.cards)} ${listing.more(excluded.count)}</div>
          </details>`
        : nothing
    }
  </div>`;
}

function item(card: Card, actionOf: ActionOf) {
  const { name, description, failed, undecided } = card;
  const action = failed.length ? undefined : actionOf(card);
  return html`<li class="option ${failed.length ? "excluded" : undecided.length ? "partial" : ""}">
    <div>
      <b>${name || "No choice to make"}</b>
      ${failed.map((need) => html`<small class="need">Needs: ${need}</small>`)}
      ${undecided.map((need) => html`<small class="need">Only if: ${need}</small>`)}
      ${description && !failed.length ? html`<small class="description" title=${description}>${description}</small>` : nothing}
    </div>
    ${action && button(action.caption, once(action.run), { look: "chip", label: `${action.caption} ${name}` })}
  </li>`;
}
