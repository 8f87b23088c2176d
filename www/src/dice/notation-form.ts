import { validate } from "dicewright";
import { state, watch } from "../state/store.js";
import { boundSelect, boundText } from "../ui/bound.js";
import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { markedInput } from "../ui/marked-input.js";
import { problemsOf, toDiagnostic } from "../ui/problems.js";
import { queryFields } from "./queries.js";
import { optionsOf, READING, rollInputs } from "./rolling.js";

/** The notation with its dialect, variables, seed and queries. Enter in any of them rolls. */
export function notationForm() {
  const rollButton = h("button", { class: "button primary" }, "Roll");
  const box = markedInput("Notation", "notation", "4d6kh3 + 2", rollButton);
  const variables = boundText("input", "variables", { class: "code", placeholder: "str = 4, dex = 2" });
  const variableProblems = problemsOf(variables);
  const readOptions = () => variableProblems.attempt(() => optionsOf(state));

  watch(["notation", ...READING], () => {
    const options = readOptions();
    box.report(options && state.notation.trim() ? validate(state.notation, options) : []);
  });

  const roll = () => {
    if (!readOptions()) return;
    try {
      rollInputs();
      box.report(validate(state.notation, readOptions()));
    } catch (error) {
      box.report([toDiagnostic(error)]);
    }
  };
  const submit = (event: Event) => {
    event.preventDefault();
    roll();
  };

  const dialect = boundSelect("dialect", [
    ["standard", "Standard"],
    ["foundry", "Foundry"],
    ["roll20", "Roll20"],
  ]);
  const element = h(
    "form",
    { class: "stack", on: { submit } },
    box.element,
    h(
      "div",
      { class: "fields reading" },
      field("Dialect", dialect),
      field("Variables", variables, variableProblems.element),
      field("Seed", boundText("input", "seed", { class: "code", placeholder: "random" })),
    ),
    queryFields(),
  );
  return { element, box, roll };
}
