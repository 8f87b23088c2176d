import { html, nothing, type TemplateResult } from "lit";
import type { Form, FormGroup } from "../../entries/sheet.js";
import type { FormContext } from "./context.js";
import { fieldTemplate } from "./field.js";
import { foldTemplate } from "./fold.js";
import { rollButton } from "./roll-button.js";
import { sectionTemplate } from "./section.js";

/** Every group of a form. Those that are folded cost nothing until they are opened. */
export function formTemplate(context: FormContext, { groups }: Form): TemplateResult[] {
  return groups.map((group, index) => {
    const fold = foldTemplate(context.binding, {
      key: `group ${index}`,
      isOpenAtFirst: !group.folded,
      summary: html`<span role="heading" aria-level="2">${group.label}</span>`,
      content: () => groupContent(context, group),
    });
    return html`<div class="group" part="group">${fold}</div>`;
  });
}

function groupContent(context: FormContext, { label, fields, rolls, sections }: FormGroup): TemplateResult {
  return html`<div class="content">
    ${fields.length > 0 ? html`<div class="fields">${fields.map((field) => fieldTemplate(context, field))}</div>` : nothing}
    ${rolls.length > 0 ? html`<div class="rolls">${rolls.map((roll) => rollButton(context, roll))}</div>` : nothing}
    ${sections.map((section) => sectionTemplate(context, section, section.label !== label))}
  </div>`;
}
