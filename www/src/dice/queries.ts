import { listInputs, type Query } from "dicewright";
import { state, update, watch } from "../state/store.js";
import { field, select, VERBATIM } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { optionsOf, READING } from "./rolling.js";

/** A control for each Roll20 query of the notation. An answer may lead to further queries. */
export function queryFields(): HTMLElement {
  const element = h("div", { class: "fields queries" });
  let asked = "";
  watch(["notation", ...READING], () => {
    const queries = currentQueries();
    // Redrawing the control that is being typed in would move its caret.
    const isTyping = element.contains(document.activeElement) && document.activeElement instanceof HTMLInputElement;
    const prompts = JSON.stringify(queries.map(({ prompt }) => prompt));
    if (!isTyping || (prompts !== asked && queries.length > 0)) refill(element, queries.map(queryField));
    asked = prompts;
  });
  return element;
}

function currentQueries(): Query[] {
  try {
    return listInputs(state.notation, optionsOf(state)).queries;
  } catch {
    // The notation's own box says what is wrong.
    return [];
  }
}

function queryField({ prompt, choices, default: usual = "" }: Query): HTMLElement {
  const given = Object.hasOwn(state.answers, prompt) ? state.answers[prompt] : undefined;
  const answer = (text: string) => {
    const others = Object.entries(state.answers).filter(([other]) => other !== prompt);
    update({ answers: Object.fromEntries(text.trim() ? [...others, [prompt, text]] : others) });
  };
  if (choices.length) {
    const listed = choices.map(({ value, label }) => [value, label] as const);
    return field(prompt, select(listed, given ?? usual, answer, { "data-key": prompt }));
  }
  const input = h("input", { ...VERBATIM, value: given, placeholder: usual, "data-key": prompt });
  input.addEventListener("input", () => answer(input.value));
  return field(prompt, input);
}
