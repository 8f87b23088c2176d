import { matchTrigger, type TriggerState } from "dicewright";
import { state, watch } from "../../state/store.js";
import { rowsOf, triggerRow } from "../../triggers/row.js";
import { boundSelect, boundText, numberField } from "../../ui/bound.js";
import { field, panel } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";

export const ATTACK = ["natural", "result", "escalation"] as const;

export function attackState(): TriggerState {
  const hit = { hit: true, miss: false, unknown: undefined }[state.result];
  return { natural: state.natural ?? undefined, hit, escalationDie: state.escalation ?? undefined };
}

/** Rows to type, lit by the last d20. */
export function triggersPanel(): HTMLElement {
  const list = h("ul", { class: "triggers" });
  watch(["rows", ...ATTACK], () =>
    fill(
      list,
      rowsOf(state.rows).map(({ text }) => triggerRow(text, matchTrigger(text, attackState()))),
    ),
  );
  const result = boundSelect("result", [
    ["hit", "Hit"],
    ["miss", "Miss"],
    ["unknown", "Unknown"],
  ]);
  return panel(
    "What the d20 fires",
    h("a", { href: "#react" }, "Build a whole card"),
    list,
    h(
      "div",
      { class: "fields" },
      numberField("Natural", "natural", 1, 20),
      field("Attack", result),
      numberField("Escalation die", "escalation", 0, 99),
    ),
    field("Trigger rows, in tags or plain words", boundText("textarea", "rows", { rows: 4 })),
  );
}
