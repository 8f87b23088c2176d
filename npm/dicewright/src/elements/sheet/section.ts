// A repeating section: a table where its columns fit, and a list of cards where they don't.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { FormField, FormSection } from "../../entries/sheet.js";
import { generateRowId } from "../../sheet/row-id.js";
import { icon } from "../base/icons.js";
import { rowsKey } from "./binding.js";
import { type FormContext, rowName, rowTitle, titleField } from "./context.js";
import { fieldTemplate } from "./field.js";
import { rollButton } from "./roll-button.js";

/** A section with more rows than this can be searched. */
const FEW_ROWS = 10;
/** Rows are drawn this many at a time. */
const PAGE = 200;
const MAX_COLUMNS = 8;

const TRACKS: Record<FormField["type"], string> = {
  text: "minmax(5rem, 1fr)",
  lines: "minmax(8rem, 2fr)",
  choice: "minmax(5rem, 1fr)",
  row: "minmax(5rem, 1fr)",
  number: "4.75rem",
  checkbox: "4rem",
};

export function sectionTemplate(context: FormContext, section: FormSection, isTitled: boolean): TemplateResult {
  const { binding, speaker, isReadonly } = context;
  const key = rowsKey(section.name);
  const columns = section.fields.filter(({ detail }) => !detail);
  const tracks = columns.map((field) => (field === titleField(section) ? "minmax(9rem, 2.5fr)" : TRACKS[field.type]));
  let [sought, limit] = ["", PAGE];

  const search = ({ target }: Event) => {
    sought = (target as HTMLInputElement).value;
    binding.notify(key);
  };
  const showMore = () => {
    limit += PAGE;
    binding.notify(key);
  };
  const add = ({ currentTarget }: Event) => {
    const first = section.fields.find(({ kind }) => kind !== "derived");
    const row = rowName(section, generateRowId());
    [sought, limit] = ["", Number.POSITIVE_INFINITY];
    context.write({ [`${row}_${first?.name}`]: "" });
    const drawn = (currentTarget as Element).closest(".section")?.querySelector(`[data-row="${CSS.escape(row)}"]`);
    drawn?.querySelector<HTMLElement>("input, select, textarea")?.focus();
  };

  const content = () => {
    const all = binding.rows(section.name);
    const wanted = sought.trim().toLowerCase();
    const found = wanted ? all.filter((id) => rowTitle(context, section, id).toLowerCase().includes(wanted)) : all;
    const findLabel = speaker.say("filter", { name: section.label });
    const more = html`<button class="button" @click=${showMore}>${speaker.say("more", { count: found.length - limit })}</button>`;
    return html`
      <div class="heading">
        ${isTitled ? html`<span class="title" role="heading" aria-level="3">${section.label}</span>` : nothing}
        <input type="search" aria-label=${findLabel} placeholder=${findLabel} ?hidden=${all.length <= FEW_ROWS && !sought} .value=${sought} @input=${search} />
      </div>
      <div class="rows ${columns.length <= MAX_COLUMNS ? "tabular" : ""}" .style=${`--tracks: ${tracks.join(" ")} auto`}>
        <div class="columns" aria-hidden="true" ?hidden=${found.length === 0}>
          ${columns.map(({ label }) => html`<span class="caption">${label}</span>`)}
        </div>
        ${repeat(
          found.slice(0, limit),
          (id) => id,
          (id) => guard([context], () => rowTemplate(context, section, id)),
        )}
      </div>
      ${found.length > limit ? more : nothing}
    `;
  };
  return html`<div class="section" part="section" data-section=${section.name}>
    ${binding.watch(key, content)}
    <button class="button add" aria-label=${speaker.say("addTo", { name: section.label })} ?hidden=${isReadonly} @click=${add}>
      ${icon("plus")}${speaker.say("add")}
    </button>
  </div>`;
}

function rowTemplate(context: FormContext, section: FormSection, id: string): TemplateResult {
  const { binding, speaker, isReadonly } = context;
  const row = rowName(section, id);
  const columns = section.fields.filter(({ detail }) => !detail);
  const details = section.fields.filter(({ detail }) => detail);
  const gist = gistOf(columns, section);
  // The second click of a double click would land on the row that moved up.
  const remove = ({ detail }: MouseEvent) => detail <= 1 && context.remove(section, id);
  const title = binding.watch(`${row}_${titleField(section)?.name}`, () => rowTitle(context, section, id));
  return html`<div class="row" part="row" role="group" aria-label=${title} data-row=${row}>
    ${columns.map((field) => fieldTemplate(context, field, `${row}_`, !gist.includes(field)))}
    <div class="tools">
      ${section.rolls.map((roll) => rollButton(context, roll, `${row}_`))}
      <button
        class="tool unfold ${details.length > 0 ? "" : "phone-only"}"
        aria-label=${speaker.say("details")}
        title=${speaker.say("details")}
        aria-expanded=${binding.watch(row, () => binding.isOpen(row))}
        @click=${() => binding.setOpen(row, !binding.isOpen(row))}
      >${icon("chevron")}</button>
      <button class="tool remove" aria-label=${speaker.say("remove")} title=${speaker.say("remove")} ?hidden=${isReadonly} @click=${remove}>
        ${icon("cross")}
      </button>
    </div>
    ${binding.watch(row, () => (binding.isOpen(row) && details.length > 0 ? html`<div class="fields details">${details.map((field) => fieldTemplate(context, field, `${row}_`))}</div>` : nothing))}
  </div>`;
}

/** The columns that a phone shows of a closed row: what the row is called, and the first number that is worked out. */
function gistOf(columns: FormField[], section: FormSection): FormField[] {
  const figure = columns.find(({ kind, type }) => type === "number" && (kind === "derived" || kind === "override"));
  const title = titleField(section);
  return title && columns.includes(title) ? [title, figure ?? []].flat() : columns;
}
