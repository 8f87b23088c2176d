// The rule behind a value and the values that it read, each of which unfolds in turn.
import { html, nothing, type TemplateResult } from "lit";
import type { Explanation, Form } from "../../entries/sheet.js";
import { ANY_EDIT } from "./binding.js";
import { type FormContext, rowTitle, shownValue } from "./context.js";
import { foldTemplate } from "./fold.js";

const MAX_INPUTS = 50;

/** It follows every edit, for as long as the attribute is there. */
export function explanationTemplate(context: FormContext, form: Form, attribute: string): unknown {
  const { binding, speaker } = context;

  function draw({ name, value, rule, origin, inputs }: Explanation, path: string[]): TemplateResult {
    const remark = origin === "derived" ? nothing : html`<i>${speaker.say(origin)}</i>`;
    const summary = html`<span class="what">${labelOf(context, form, name)} ${remark}</span><b>${shownValue(value, speaker)}</b>`;
    if (!rule && inputs.length === 0) return html`<div class="leaf">${summary}</div>`;
    const content = () => html`<div class="because">
      ${rule ? html`<code>${rule}</code>` : nothing}
      ${inputs.slice(0, MAX_INPUTS).map((input) => draw(input, [...path, name]))}
      ${inputs.length > MAX_INPUTS ? speaker.say("more", { count: inputs.length - MAX_INPUTS }) : nothing}
    </div>`;
    return foldTemplate(binding, { key: `why ${path} ${name}`, isOpenAtFirst: path.length === 0, summary, content });
  }

  const content = () =>
    binding.sheet.get(attribute) === undefined ? nothing : draw(binding.sheet.explain(attribute), []);
  return html`<div class="explanation" part="explanation">${binding.watch(ANY_EDIT, content)}</div>`;
}

/** An attribute's label. One of a row goes by the row's title too, and a `let` by its name. */
export function labelOf(context: FormContext, { groups }: Form, attribute: string): string {
  const [, sectionName, id = "", fieldName = attribute] = /^repeating_([^_]+)_([^_]+)_(.*)/is.exec(attribute) ?? [];
  const isNamed = (wanted: string | undefined) => (item: { name: string }) =>
    item.name.toLowerCase() === wanted?.toLowerCase();
  const section = groups.flatMap(({ sections }) => sections).find(isNamed(sectionName));
  const label =
    (section?.fields ?? groups.flatMap(({ fields }) => fields)).find(isNamed(fieldName))?.label ?? fieldName;
  return section ? `${rowTitle(context, section, id)} · ${label}` : label;
}
