// A field for each of a Roll20 notation's queries.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Choice, NotationOptions, Query } from "../../entries/dicewright.js";

export type Answers = NonNullable<NotationOptions["answers"]>;
type Answer = Answers[string];

export function queriesTemplate(queries: Query[], answers: Answers, change: (answers: Answers) => void): unknown {
  const field = (query: Query) => {
    const { prompt } = query;
    const others = Object.entries(answers).filter(([other]) => other !== prompt);
    const answer = (given?: Answer) =>
      change(Object.fromEntries(given === undefined ? others : [...others, [prompt, given]]));
    const control = query.choices.length > 0 ? dropDown : textBox;
    return html`<label>
      <span>${prompt}</span>${control(query, Object.hasOwn(answers, prompt) ? answers[prompt] : undefined, answer)}
    </label>`;
  };
  if (queries.length === 0) return nothing;
  return html`<div class="queries" part="queries">${repeat(queries, ({ prompt }) => prompt, field)}</div>`;
}

/** An answer is its option's label, which tells apart options of one value. A label that is not unique won't do. */
function dropDown({ choices }: Query, given: Answer | undefined, answer: (given: Answer) => void): TemplateResult {
  const byLabel = choices.find(({ label }) => typeof given !== "object" && label === String(given));
  const byValue = choices.find(({ value }) => value === String(typeof given === "object" ? given.value : given));
  const chosen = byLabel ?? byValue ?? choices[0];
  const choose = ({ target }: Event) => {
    const { label, value } = choices[(target as HTMLSelectElement).selectedIndex] as Choice;
    answer(choices.filter((other) => other.label === label).length === 1 ? label : { value });
  };
  return html`<select @input=${choose}>
    ${choices.map((choice) => html`<option .selected=${live(choice === chosen)}>${choice.label}</option>`)}
  </select>`;
}

function textBox(query: Query, given: Answer | undefined, answer: (given?: Answer) => void): TemplateResult {
  return html`<input
    autocomplete="off"
    placeholder=${query.default ?? nothing}
    .value=${String((typeof given === "object" ? given.value : given) ?? "")}
    @input=${({ target }: Event) => answer((target as HTMLInputElement).value || undefined)}
  />`;
}
