import type { Attributes, FormField, FormSection } from "../../entries/sheet.js";
import type { Speaker } from "../../entries/view.js";
import type { Binding } from "./binding.js";

/** What the templates of a form draw with, and what their controls do. */
export interface FormContext {
  binding: Binding;
  speaker: Speaker;
  isReadonly: boolean;
  write(values: Attributes): void;
  remove(section: FormSection, id: string): void;
  roll(name: string): void;
  explain(attribute: string): void;
}

export function rowName(section: FormSection, id: string): string {
  return `repeating_${section.name}_${id}`;
}

/** The field that a section's rows go by. */
export function titleField({ fields }: FormSection): FormField | undefined {
  const texts = fields.filter(({ type }) => type === "text");
  return texts.find(({ name }) => name === "name") ?? texts[0];
}

export function rowTitle({ binding, speaker }: FormContext, section: FormSection, id: string): string {
  const field = titleField(section);
  return String((field && binding.sheet.get(`${rowName(section, id)}_${field.name}`)) || speaker.say("unnamed"));
}

/** A value for reading. A blank is a dash. */
export function shownValue(value: string | number | undefined, speaker: Speaker): string {
  return typeof value === "number" ? speaker.number(value) : value || "–";
}
