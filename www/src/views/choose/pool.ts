// A step that is made of picks from a list: a race, a class, a feat and its weapon.
import type { Slot } from "dicewright/catalog";
import { html, nothing } from "lit";
import { faultsOf } from "../../lib/outcome.js";
import type { Build } from "../../state/schema.js";
import { edit } from "../../state/store.js";
import { button, once, quietButton } from "../../ui/controls.js";
import { textField } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { Listing } from "../../ui/listing.js";
import { notify } from "../../ui/notices.js";
import { problems } from "../../ui/problems.js";
import { redraw, refocus, reveal } from "../../ui/redraw.js";
import { type ActionOf, optionLists } from "./options.js";
import { askingAbout, change, currentBuild, worker } from "./session.js";
import type { Listing as Asked, Card } from "./worker/offer.js";
import type { Held, Step } from "./worker/steps.js";

const HEADING = ".step h2";

const listing = new Listing(24);
const offered = askingAbout(
  (question: Build & { slot: Slot; opened?: string; listing: Asked }) => worker.call("options", question),
  ({ slot, opened }) => [slot, opened],
);

/** The step that is shown, the option of it whose own choice is being made, and the text typed for that. */
let place: { step: string; opened?: Card; typed?: string } = { step: "" };

export function poolStep({ id, slot, held }: Step) {
  if (place.step !== id) goTo({ step: id });
  const { opened, typed = "" } = place;
  const answer = offered({ slot, opened: opened?.key, listing: { search: listing.search, limit: listing.limit } });

  const take = async (key: string, picks?: string[]) => {
    if (!(await change("pick", { slot, key, picks }))) return;
    if (opened) goTo({ step: id });
    refocus(HEADING);
    if (slot.kind !== "class") reveal(HEADING);
  };
  const actionOf: ActionOf = (card) => {
    if (opened) return { caption: "Take", run: () => take(opened.key, [card.key]) };
    if (!card.chooses) return { caption: slot.kind === "class" ? "Add a level" : "Take", run: () => take(card.key) };
    const open = () => {
      goTo({ step: id, opened: card });
      refocus(HEADING);
      reveal(HEADING);
    };
    return { caption: "Open", run: open };
  };
  const type = (text: string) => {
    place.typed = text;
    redraw();
  };
  return html`
    ${held.length ? html`<div class="chips" role="group" aria-label="Taken">${held.map((one) => heldChip(slot, one))}</div>` : nothing}
    ${
      opened &&
      html`<div class="spread">
        <h3>${opened.name}: ${answer.value?.title ?? "pick one"}</h3>
        ${quietButton("Back to the list", () => goTo({ step: id }))}
      </div>`
    }
    ${problems(faultsOf(answer))} ${optionLists("this step", answer, listing, actionOf)}
    ${opened && answer.value?.freeText ? html`${textField("Your text", typed, type)}<p>${button("Take it", () => take(opened.key, [typed]))}</p>` : nothing}
  `;
}

function goTo(next: typeof place): void {
  place = next;
  listing.reset();
}

function heldChip(slot: Slot, { key, pick, caption }: Held) {
  const taken = { slot, key, picks: pick === undefined ? undefined : [pick] };
  const name = slot.kind === "class" ? `a level of ${key}` : caption;
  const remove = async () => {
    refocus(HEADING);
    const before = currentBuild();
    if (!(await change("unpick", taken))) return;
    const after = currentBuild();
    // After later edits the pick is made anew, so that those stay.
    const undo = () => (currentBuild() === after ? edit({ build: before }) : change("pick", taken));
    notify(`Removed ${name}.`, { caption: "Undo", take: undo });
  };
  return button(html`${caption}${icon(slot.kind === "class" ? "minus" : "cross")}`, once(remove), {
    look: "chip held",
    label: `Remove ${name}`,
  });
}
