import { type TriggerState, triggerState } from "dicewright";
import { html, nothing } from "lit";
import { lastResults } from "../../dice/rolling.js";
import { RANGES, type State } from "../../state/schema.js";
import { edit, state } from "../../state/store.js";
import { d20, sureHit } from "../../triggers/d20.js";
import { litRows, rowsOf } from "../../triggers/rows.js";
import { panel, quietButton } from "../../ui/controls.js";
import { numberField, selectField, textField } from "../../ui/fields.js";
import { firstLine, hasOthers, workPicker } from "../../work/picker.js";

type SetDie = NonNullable<State["setDie"]>;

const RESULTS = [
  ["hit", "Hit"],
  ["miss", "Miss"],
  ["unknown", "Unknown"],
] as const;

/** Rows to type, lit by the roll in the tray or by a d20 that is set by hand. */
export function triggersPanel() {
  const { setDie, escalation } = state;
  const attack = setDie ? byHand(setDie) : lastAttack();
  const natural = attack.natural ?? null;
  const result = attack.hit === undefined ? "unknown" : attack.hit ? "hit" : "miss";
  const body = html`
    ${setDie ? handNote(setDie) : natural === null ? html`<p class="note">The last roll has no one d20, so its natural is unknown.</p>` : nothing}
    ${litRows(
      rowsOf(state.rows).map(({ text }) => text),
      { ...attack, escalationDie: escalation ?? undefined },
    )}
    <div class="fields">
      ${numberField("Natural", natural, (to) => edit({ setDie: { natural: to, result: setDie?.result ?? "unknown" } }), RANGES.natural)}
      ${selectField("Attack", RESULTS, result, (to) => edit({ setDie: { natural, result: to } }))}
      ${numberField("Escalation die", escalation, (to) => edit({ escalation: to }), RANGES.escalation)}
    </div>
    ${textField("Trigger rows, in tags or plain words", state.rows, (rows) => edit({ rows }), { rows: 4 })}
    ${hasOthers("rows") ? workPicker("rows", { label: "Your sets of rows", nameOf: firstLine }) : nothing}
  `;
  return panel("What the d20 fires", html`<a href="#react">Build a whole card</a>`, body, "fired");
}

/** Of several results, as in a macro, the attack is the first with a d20. */
function lastAttack(): TriggerState {
  const attacks = (lastResults().value ?? []).map(({ result }) => triggerState(result));
  const attack = attacks.find(({ natural }) => natural !== undefined) ?? attacks[0];
  return { hit: sureHit(attack?.natural), ...attack };
}

function byHand({ natural, result }: SetDie): TriggerState {
  const said = result === "unknown" ? undefined : result === "hit";
  return { ...triggerState({ natural: natural ?? undefined }), hit: sureHit(natural) ?? said };
}

function handNote({ natural }: SetDie) {
  return html`<div class="felt hand">
    ${d20(natural)}
    <p><b>Set by hand</b> The rows follow this die, not the roll.</p>
    ${quietButton("Use the roll", () => edit({ setDie: null }))}
  </div>`;
}
