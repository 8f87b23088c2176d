// Labelled controls. Each shows the value that it is given, and reports the visitor's changes.
import type { Diagnostic } from "dicewright";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { problems } from "./problems.js";

/** The values of a select, each with its caption. */
export type Choices<Value> = readonly (readonly [value: Value, caption: string])[];

interface TextOptions {
  placeholder?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  isCode?: boolean;
  /** Gives it a number's keys and arrows, but leaves the checking to the caller. */
  isNumber?: boolean;
  faults?: readonly Diagnostic[];
}

export function textField(label: string, value: string, set: (value: string) => void, options: TextOptions = {}) {
  const { placeholder = nothing, rows, isCode, isNumber, faults = [] } = options;
  const id = idOf(label);
  const look = isCode ? "code" : "";
  const isInvalid = faults.some(({ severity }) => severity === "error");
  const input = ({ target }: Event) => set((target as HTMLInputElement).value);
  const control = rows
    ? html`<textarea
        id=${id} class=${look} rows=${rows} placeholder=${placeholder} autocapitalize="off" spellcheck="false"
        aria-invalid=${isInvalid} aria-describedby="${id}-problems" .value=${live(value)} @input=${input}
      ></textarea>`
    : html`<input
        id=${id} class=${look} type=${isNumber ? "number" : "text"} placeholder=${placeholder} autocomplete="off" autocapitalize="off" spellcheck="false"
        aria-invalid=${isInvalid} aria-describedby="${id}-problems" .value=${live(value)} @input=${input}
      >`;
  return field(label, control, problems(faults, `${id}-problems`, value));
}

/** A number, or nothing. An entry that is refused stays in its box with a message, and counts as nothing. */
export function numberField(
  label: string,
  value: number | null | undefined,
  set: (value: number | null) => void,
  [min, max]: readonly [number, number],
  { step = 1, placeholder = "?" } = {},
) {
  const id = idOf(label);
  const read = (input: HTMLInputElement) => (input.validity.valid && input.value !== "" ? input.valueAsNumber : null);
  const show = (input?: Element) => {
    if (input instanceof HTMLInputElement && read(input) !== (value ?? null)) input.value = String(value ?? "");
  };
  const control = html`<input
    id=${id} type="number" min=${min} max=${max} step=${step} placeholder=${placeholder} aria-describedby="${id}-range"
    ${ref(show)} @input=${({ target }: Event) => set(read(target as HTMLInputElement))}
  >`;
  const range = `Enter a ${step === 1 ? "whole " : ""}number from ${min} to ${max}.`;
  return field(label, control, html`<p class="problem error range" id="${id}-range">${range}</p>`);
}

export function selectField<Value>(label: string, choices: Choices<Value>, chosen: Value, set: (value: Value) => void) {
  const change = ({ target }: Event) => {
    const choice = choices[(target as HTMLSelectElement).selectedIndex];
    if (choice) set(choice[0]);
  };
  const options = choices.map(
    ([value, caption]) => html`<option .selected=${live(value === chosen)}>${caption}</option>`,
  );
  return field(label, html`<select id=${idOf(label)} @change=${change}>${options}</select>`);
}

export function switchField(label: unknown, isOn: boolean, set: (isOn: boolean) => void) {
  const change = ({ target }: Event) => set((target as HTMLInputElement).checked);
  return html`<label class="check"><input type="checkbox" .checked=${live(isOn)} @change=${change}>${label}</label>`;
}

export function searchBox(label: string, value: string, set: (value: string) => void) {
  const input = ({ target }: Event) => set((target as HTMLInputElement).value);
  return html`<input type="search" aria-label=${label} placeholder=${label} .value=${live(value)} @input=${input}>`;
}

function field(label: string, control: unknown, after?: unknown) {
  return html`<div class="field"><label for=${idOf(label)}>${label}</label>${control}${after}</div>`;
}

/** No two controls of a view have the same label. */
export function idOf(label: string): string {
  return `field-${label.replace(/\W/g, (other) => `-${other.charCodeAt(0)}`)}`;
}
