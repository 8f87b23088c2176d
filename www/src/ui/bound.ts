// Controls that each show and edit one input of the page's state.
import type { State } from "../state/schema.js";
import { state, update, watch } from "../state/store.js";
import { type Choices, field, select, VERBATIM } from "./controls.js";
import { h, type Props } from "./dom.js";
import { problemsOf } from "./problems.js";

/** The names of the inputs whose type is `Value`. */
export type KeyFor<Value> = {
  [Key in keyof State]: [Value, State[Key]] extends [State[Key], Value] ? Key : never;
}[keyof State];

export function boundText<Tag extends "input" | "textarea">(tag: Tag, key: KeyFor<string>, props: Props = {}) {
  const control = h(tag, { ...VERBATIM, ...props, on: { input: () => update({ [key]: control.value }) } });
  watch([key], () => {
    if (control.value !== state[key]) control.value = state[key];
  });
  return control;
}

export function boundSelect<Key extends keyof State>(key: Key, choices: Choices<State[Key] & string>) {
  const control = select(choices, "", (value) => update({ [key]: value }));
  watch([key], () => {
    control.value = String(state[key]);
  });
  return control;
}

/** A whole number, or nothing. Any other entry gets a message, and leaves the state as it was. */
export function numberField(label: string, key: KeyFor<number | null>, min: number, max: number): HTMLElement {
  const input = h("input", { type: "number", min, max, placeholder: "?" });
  const problems = problemsOf(input);
  input.addEventListener("input", () =>
    problems.attempt(() => {
      if (!input.validity.valid) throw new Error(`Enter a whole number from ${min} to ${max}.`);
      update({ [key]: input.value === "" ? null : input.valueAsNumber });
    }),
  );
  watch([key], () => {
    if (input.valueAsNumber !== state[key]) input.value = String(state[key] ?? "");
    problems.show([]);
  });
  return field(label, input, problems.element);
}
