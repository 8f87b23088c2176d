import "./dice.css";
import type { DwNotation } from "dicewright/elements";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { faultsOf } from "../lib/outcome.js";
import { edit, state } from "../state/store.js";
import { selectField, textField } from "../ui/fields.js";
import { hasOthers, workPicker } from "../work/picker.js";
import { looksLikeMacro } from "./macro.js";
import { currentReading } from "./reading.js";
import { rollFault, rollNotation } from "./rolling.js";

const DIALECTS = [
  ["standard", "Standard"],
  ["foundry", "Foundry"],
  ["roll20", "Roll20"],
] as const;

/** The notation with its dialect, variables, seed and queries. */
export function notationForm() {
  const reading = currentReading();
  const submit = (event: Event) => {
    event.preventDefault();
    if (reading.value) rollNotation();
  };
  const variables = { rows: 1, isCode: true, placeholder: "str = 4, dex = 2", faults: faultsOf(reading) };
  return html`<form class="stack" novalidate @submit=${submit}>
    <dw-notation
      label="Notation" placeholder="4d6kh3 + 2"
      .value=${live(state.notation)} .options=${reading.value?.options} .spans=${reading.value?.statements}
      .answers=${state.answers} .fault=${rollFault()} @input=${follow}
    ><button class="button primary roll">Roll</button></dw-notation>
    <div class="fields reading">
      ${selectField("Dialect", DIALECTS, state.dialect, (dialect) => edit({ dialect }))}
      ${textField("Variables", state.variables, (text) => edit({ variables: text }), variables)} ${seedField()}
    </div>
    ${hasOthers("variables") ? workPicker("variables", { label: "Your sets of variables", nameOf: (text) => text || "None" }) : nothing}
  </form>`;
}

export function seedField() {
  return textField("Seed", state.seed, (seed) => edit({ seed }), { isCode: true, placeholder: "random" });
}

/** Answers belong to the text that asked for them, and so don't outlast it. */
function follow({ currentTarget }: Event): void {
  const { value: notation, answers = {} } = currentTarget as DwNotation;
  const isPastedMacro = state.dialect === "standard" && looksLikeMacro(notation) && !looksLikeMacro(state.notation);
  if (notation === state.notation) edit({ answers });
  else edit({ notation, answers: {}, dialect: isPastedMacro ? "roll20" : state.dialect });
}
