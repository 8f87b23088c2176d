import { formatNumber } from "dicewright/view";
import { html, nothing } from "lit";
import { isGame } from "../../dice/results.js";
import { OWN, titleOf } from "../../games/current.js";
import { isSame } from "../../lib/json.js";
import { pastRolls } from "../../state/saved.js";
import type { PastRoll, Roll, State } from "../../state/schema.js";
import { open, state } from "../../state/store.js";
import { button, panel, quietButton } from "../../ui/controls.js";
import { notify } from "../../ui/notices.js";
import { reveal } from "../../ui/redraw.js";

/** Past rolls of every tab, newest first. Picking one brings back its inputs and its very dice. */
export function historyPanel() {
  const past = pastRolls.list();
  const clear = () => notify("The history is cleared.", { caption: "Undo", take: pastRolls.remove(...past) });
  const entries = past.length ? past.map(entry) : html`<li class="empty">Your rolls will be listed here.</li>`;
  return panel(
    "History",
    past.length ? quietButton("Clear", clear) : nothing,
    html`<ol class="history">${entries}</ol>`,
  );
}

function entry({ roll, reading }: PastRoll) {
  const show = () => {
    open({ ...inputsOf(roll), rolled: roll, setDie: null });
    reveal(".tray");
  };
  const caption = html`${"check" in roll ? html`<span>${titleOf(roll.check)}</span>` : html`<code>${roll.notation}</code>`}
    ${roll.rerolls.length ? html`<small>rerolled</small>` : nothing}
    <b>${typeof reading === "number" ? formatNumber(reading) : reading}</b>`;
  return html`<li>${button(caption, show, { look: "entry", isPressed: isSame(roll, state.rolled) })}</li>`;
}

function inputsOf(roll: Roll): Partial<State> {
  if (!("check" in roll)) {
    const { notation, dialect, variables, answers } = roll;
    // Most rolls read no variable, and so have no call to take the visitor's own out of the box.
    return { game: "", notation, dialect, answers, ...(/[@#%]/.test(notation) && { variables }) };
  }
  const { check, inputs } = roll;
  return isGame(check) ? { game: check, inputs } : { game: OWN, check, inputs };
}
