import {
  explainTrigger,
  matchTrigger,
  setTriggerTag,
  stripTriggerTags,
  suggestTriggers,
  type TriggerOutcome,
  validateTrigger,
} from "dicewright";
import { state, update, watch } from "../../state/store.js";
import { OUTCOMES, rowsOf, triggerRow } from "../../triggers/row.js";
import { button } from "../../ui/controls.js";
import { type Child, classes, fill, h, refill } from "../../ui/dom.js";
import { percent } from "../../ui/format.js";
import { icon } from "../../ui/icons.js";
import { ATTACK, attackAt, NATURALS, outcomesOf } from "./attack.js";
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
export function cardPanel(): HTMLElement {
  const heading = h("h2");
  const list = h("ul", { class: "triggers", tabindex: -1 });
  watch(ATTACK, () => {
    const { title, rows } = readCard();
    fill(heading, title).lang = state.locale;
    refill(list, rows.map(explainedRow));
  });

  function explainedRow({ text, line }: { text: string; line: number }): HTMLElement {
    const options = { locale: state.locale };
    const match = matchTrigger(text, attackAt(state.natural), options);
    const checked = { ...match, diagnostics: validateTrigger(text, options) };
    if (match.source === "none") return triggerRow(text, checked, state.locale);
    const retag = (tag: string) => {
      list.focus();
      update({ card: cardText().split("\n").with(line, setTriggerTag(text, tag)).join("\n") });
    };
    const tags = match.source === "tag" ? h("code", { class: "tag" }, `{${match.tag}}`) : suggestions(text, retag);
    const why = h("div", { class: "spread" }, reasons(text), h("div", { class: "chips" }, tags));
    return triggerRow(text, checked, state.locale, why, strip(outcomesOf(text)));
  }
  return h("section", { class: "panel card" }, heading, list);
}

function reasons(text: string): HTMLElement {
  const alternatives = explainTrigger(text, attackAt(state.natural), { locale: state.locale });
  const written = alternatives.map(({ flags }, index) => [
    index > 0 && h("i", {}, "or"),
    flags.map(({ outcome, description }) =>
      h(
        "span",
        { class: `reason ${outcome}` },
        h(
          "span",
          { role: "img", "aria-label": { full: "Yes:", partial: "Unknown:", none: "No:" }[outcome] },
          icon(OUTCOMES[outcome].icon),
        ),
        h("span", { lang: state.locale }, description),
      ),
    ),
  ]);
  return h("p", { class: "reasons" }, written);
}

function suggestions(text: string, retag: (tag: string) => void): Child {
  return suggestTriggers(text, { locale: state.locale })
    .slice(0, MAX_SUGGESTIONS)
    .map(({ tag, description }) =>
      button([icon("plus"), `{${tag}}`], () => retag(tag), {
        class: "tag",
        title: description,
        "aria-label": `Add the tag {${tag}}`,
      }),
    );
}

/** Which naturals fire a row, and so its chance. A click on one sets the natural roll, as its own input does. */
function strip(outcomes: TriggerOutcome[]): HTMLElement {
  const facesThat = (outcome: TriggerOutcome) => NATURALS.filter((natural) => outcomes[natural - 1] === outcome);
  const [sure, possible] = [facesThat("full"), facesThat("partial")];
  const cell = (natural: number) =>
    h(
      "span",
      {
        class: classes(outcomes[natural - 1], natural === state.natural && "rolled"),
        on: { click: () => update({ natural }) },
      },
      String(natural),
    );
  const label = `Fires on ${sure.join(", ") || "no roll"}${possible.length ? `; may fire on ${possible.join(", ")}` : ""}`;
  const [least, most] = [percent(sure.length / 20), percent((sure.length + possible.length) / 20)];
  return h(
    "div",
    { class: "chances" },
    h("div", { class: "strip", role: "img", "aria-label": label }, NATURALS.map(cell)),
    h("b", { class: "chance" }, least === most ? least : `${least.slice(0, -1)}–${most}`),
  );
}
