import type { CheckInput, Diagnostic } from "dicewright";
import { viewName } from "dicewright/view";
import { html, nothing } from "lit";
import { seedField } from "../dice/form.js";
import { isGame } from "../dice/results.js";
import { rollFault, rollGame } from "../dice/rolling.js";
import { add, edit, open, state } from "../state/store.js";
import { chip, quietButton } from "../ui/controls.js";
import { selectField, switchField, textField } from "../ui/fields.js";
import { problems } from "../ui/problems.js";
import { workPicker } from "../work/picker.js";
import { type CurrentCheck, gameTitles, OWN, titleOf } from "./current.js";
import { SAMPLE_CHECK, STARTERS } from "./starters.js";

/** Switches between a notation, a game by name, and a check of the visitor's own. */
export function gamePicker() {
  const pickGame = (game: string) => open({ game, inputs: isGame(game) ? STARTERS[game] : {} });
  const isNamed = isGame(state.game);
  return html`<div class="game-picker">
    ${selectField("Game", [["", "Any, by notation"], ...gameTitles(), [OWN, "A check of your own"]], state.game, pickGame)}
    <div class="chips">
      ${isNamed || state.game === OWN ? chip("Type a notation", () => pickGame("")) : nothing}
      ${state.game === OWN ? nothing : chip("Write your own check", () => pickGame(OWN))}
    </div>
  </div>`;
}

/** A form made from a check's inputs, under its editor if it is the visitor's own. */
export function checkForm({ check, text, outline, inputs, faults }: CurrentCheck) {
  const submit = (event: Event) => {
    event.preventDefault();
    if (!faults.some(({ severity }) => severity === "error")) rollGame(check, inputs);
  };
  const faultsOf = (name?: string) => faults.filter(({ params }) => params?.input === name);
  const refusal = rollFault();
  const copy = () => add("check", text, { game: OWN });
  return html`<form class="stack" novalidate @submit=${submit}>
    ${state.game === OWN ? editor(text, faultsOf(undefined)) : nothing}
    <div class="fields inputs">${outline?.inputs.map((input) => inputField(input, faultsOf(input.name)))}</div>
    <div class="check-tools">
      ${seedField()} ${state.game === OWN ? nothing : quietButton("Edit a copy of its rules", copy)}
      <button class="button primary">Roll</button>
    </div>
    ${problems(refusal ? [refusal] : [])}
  </form>`;
}

function editor(text: string, faults: Diagnostic[]) {
  const tools = html`${quietButton("New", () => add("check", SAMPLE_CHECK.replace(/".*"/, '"New check"')))}
    <a class="button quiet" href="manual/checks.html">How to write one</a>`;
  return html`
    ${workPicker("check", { label: "Your checks", nameOf: titleOf, tools })}
    ${textField("The check’s rules", text, (check) => edit({ check }), { rows: 10, isCode: true, faults })}
  `;
}

function inputField(
  { name, label = viewName(name), kind, choices = [], default: usual }: CheckInput,
  faults: Diagnostic[],
) {
  const typed = Object.hasOwn(state.inputs, name) ? state.inputs[name] : undefined;
  const placeholder = String(usual ?? "");
  const set = (text: string) => edit({ inputs: { ...state.inputs, [name]: text } });
  switch (kind) {
    case "switch":
      return switchField(label, (typed ?? placeholder) === "1", (isOn) => set(isOn ? "1" : "0"));
    case "choice": {
      const listed = [...(usual === undefined ? [""] : []), ...choices.map(String)];
      return html`<div>${selectField(
        label,
        listed.map((choice) => [choice, choice] as const),
        typed ?? placeholder,
        set,
      )}${problems(faults)}</div>`;
    }
    case "number":
    case "notation": {
      // A span would be a place in the check's text, not in this box.
      const unplaced = faults.map(({ span: _span, ...fault }) => fault);
      return textField(label, typed ?? "", set, {
        placeholder,
        isNumber: kind === "number",
        isCode: kind === "notation",
        faults: unplaced,
      });
    }
  }
}
