// One attribute as a labelled control, or as a value that explains itself when pressed.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Choice, FormField, Sheet } from "../../entries/sheet.js";
import { icon } from "../base/icons.js";
import { ANY_EDIT } from "./binding.js";
import { type FormContext, shownValue } from "./context.js";

/** `prefix` is a row's name with its last underscore. A phone shows a minor field only while its row is open. */
export function fieldTemplate(context: FormContext, field: FormField, prefix = "", isMinor = false): TemplateResult {
  const { binding, speaker } = context;
  const [name, rank] = [prefix + field.name, isMinor ? "minor" : ""];
  const caption = html`<span class="caption">${field.label}</span>`;
  if (field.kind === "derived") {
    return html`<button class="field derived ${rank}" data-type=${field.type} part="field derived" data-name=${name} @click=${() => context.explain(name)}>
      ${caption}<span class="value">${binding.watch(name, () => derivedValue(context, field, name))}</span>
    </button>`;
  }
  const control = binding.watch(changesUnannounced(binding.sheet, field, name) ? ANY_EDIT : name, () =>
    controlOf(context, field, name),
  );
  const why = html`<button class="tool why" aria-label=${speaker.say("explain", { name: field.label })} @click=${() => context.explain(name)}>
    ${icon("question")}
  </button>`;
  return html`<div class="field ${rank}" data-type=${field.type} part="field" data-name=${name}>
    <label>${caption}${control}</label>${field.kind === "override" ? why : nothing}
  </div>`;
}

/** An edit's changes list neither the rows that a link can point at, nor a default that follows other values. */
function changesUnannounced(sheet: Sheet, { kind, type }: FormField, name: string): boolean {
  if (type === "row") return true;
  if (kind !== "input" || sheet.get(name) === undefined) return false;
  const { origin, inputs } = sheet.explain(name);
  return origin === "default" && inputs.length > 0;
}

function derivedValue({ binding, speaker }: FormContext, { type, choices }: FormField, name: string): string {
  const value = binding.sheet.get(name);
  if (type === "checkbox") return isTicked(value) ? "✓" : "–";
  return choices?.find((choice) => String(choice.value) === String(value))?.label ?? shownValue(value, speaker);
}

function controlOf(context: FormContext, field: FormField, name: string): TemplateResult {
  const { binding, isReadonly } = context;
  const stored = binding.sheet.get(name) ?? "";
  const text = String(stored);
  const write = (value: string | number) => context.write({ [name]: value });
  const writeText = ({ target }: Event) => write((target as HTMLInputElement).value);
  switch (field.type) {
    case "checkbox": {
      const toggle = ({ target }: Event) => write(Number((target as HTMLInputElement).checked));
      return html`<input type="checkbox" name=${name} ?disabled=${isReadonly} .checked=${live(isTicked(stored))} @change=${toggle} />`;
    }
    case "choice":
      return select(context, name, field.choices ?? [], text, text || "–");
    case "row": {
      const choices = [{ value: "", label: "–" }, ...binding.sheet.choices(name)];
      return select(context, name, choices, text.toLowerCase(), context.speaker.say("missing"));
    }
    case "lines":
      return html`<textarea name=${name} ?readonly=${isReadonly} .value=${live(text)} @change=${writeText}></textarea>`;
    default: {
      // A number box would hide stored text such as `12x`.
      const isNumber = field.type === "number" && /^(-?\d+(\.\d+)?)?$/.test(text);
      const writeNumber = ({ target }: Event) => {
        const input = target as HTMLInputElement;
        if (input.reportValidity()) write(input.value === "" ? "" : input.valueAsNumber);
      };
      return html`<input
        type=${isNumber ? "number" : "text"}
        step=${isNumber ? "any" : nothing}
        name=${name}
        autocomplete="off"
        ?readonly=${isReadonly}
        .value=${live(text)}
        @change=${isNumber ? writeNumber : writeText}
      />`;
    }
  }
}

/** A stored value that is none of the choices is shown too, as `strayLabel`. */
function select(
  context: FormContext,
  name: string,
  choices: Choice[],
  stored: string,
  strayLabel: string,
): TemplateResult {
  const isStored = ({ value }: Choice) => String(value) === stored;
  const all = choices.some(isStored) ? choices : [{ value: stored, label: strayLabel }, ...choices];
  const choose = ({ target }: Event) =>
    context.write({ [name]: all[(target as HTMLSelectElement).selectedIndex]?.value ?? "" });
  const option = (choice: Choice) =>
    html`<option value=${choice.value} .selected=${live(isStored(choice))}>${choice.label}</option>`;
  return html`<select name=${name} ?disabled=${context.isReadonly} @change=${choose}>
    ${repeat(all, ({ value }) => value, option)}
  </select>`;
}

function isTicked(value: string | number | undefined): boolean {
  return value === "on" || Boolean(Number(value));
}
