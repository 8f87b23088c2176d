import { matchTrigger, stripTriggerTags, suggestTriggers, type TriggerOutcome, validateTrigger } from "dicewright";
import { formatChance } from "dicewright/view";
import { html } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { edit, state } from "../../state/store.js";
import { type Row, row, rowsOf } from "../../triggers/rows.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { problem } from "../../ui/problems.js";
import { refocus } from "../../ui/redraw.js";
import { attackAt, NATURALS, outcomesOf } from "./attack.js";
import { cardText } from "./cards.js";

const MAX_SUGGESTIONS = 4;

/** The card's first line is its title, unless that is a trigger too. */
export function readCard() {
  const rows = rowsOf(cardText());
  const [first] = rows;
  const isTitled = first && matchTrigger(first.text, {}, { locale: state.locale }).source === "none";
  return isTitled ? { title: stripTriggerTags(first.text), rows: rows.slice(1) } : { title: "Attack", rows };
}

/** The card, with each row lit, explained and charted. */
export function cardPanel() {
  const { title, rows } = readCard();
  return html`<section class="panel card">
    <h2 lang=${state.locale} tabindex="-1">${title}</h2>
    <dw-triggers lang=${state.locale} .state=${attackAt(state.natural)}>
      ${rows.map((one) => row(one.text, html`<div class="details" lang="en" data-ignore>${details(one)}</div>`))}
    </dw-triggers>
  </section>`;
}

function details({ text, line }: Row) {
  const options = { locale: state.locale };
  const { source, tag, diagnostics } = matchTrigger(text, {}, options);
  // The element shows what matching finds.
  const faults = validateTrigger(text, options)
    .filter(({ code }) => !diagnostics.some((found) => found.code === code))
    .map(problem);
  if (source === "none") return faults;
  const tags = source === "tag" ? html`<code class="tag">{${tag}}</code>` : suggestions({ text, line });
  return html`<span class="chips">${tags}</span> ${faults} ${chances(outcomesOf(text))}`;
}

/** A suggestion is only ever added to its row, so whatever else the row has in braces stays. */
function suggestions({ text, line }: Row) {
  const accept = (tag: string) => {
    edit({ card: cardText().split("\n").with(line, `${text.trimEnd()} {${tag}}`).join("\n") });
    refocus(".card h2");
  };
  return suggestTriggers(text, { locale: state.locale })
    .slice(0, MAX_SUGGESTIONS)
    .map(({ tag }) =>
      button(html`${icon("plus")}{${tag}}`, () => accept(tag), { look: "tag", label: `Add the tag {${tag}}` }),
    );
}

/** Which naturals fire a row, and so its chance. A click on one sets the natural roll, as its own input does. */
function chances(outcomes: TriggerOutcome[]) {
  const facesThat = (outcome: TriggerOutcome) => NATURALS.filter((natural) => outcomes[natural - 1] === outcome);
  const [sure, possible] = [facesThat("full"), facesThat("partial")];
  const cell = (outcome: TriggerOutcome, index: number) => {
    const natural = index + 1;
    const look = classMap({ [outcome]: true, rolled: natural === state.natural });
    return html`<span class=${look} @click=${() => edit({ natural, isThrown: false })}>${natural}</span>`;
  };
  const label = `Fires on ${sure.join(", ") || "no roll"}${possible.length ? `; may fire on ${possible.join(", ")}` : ""}`;
  const [least, most] = [formatChance(sure.length / 20), formatChance((sure.length + possible.length) / 20)];
  return html`<div class="chances">
    <div class="strip" role="img" aria-label=${label}>${outcomes.map(cell)}</div>
    <b class="chance">${least === most ? least : `${least.slice(0, -1)}–${most}`}</b>
  </div>`;
}
