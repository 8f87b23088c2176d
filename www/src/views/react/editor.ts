import { replaceWork } from "../../shell/undo.js";
import type { State } from "../../state/schema.js";
import { state, update, watch } from "../../state/store.js";
import { boundSelect } from "../../ui/bound.js";
import { button, field, panel, VERBATIM } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { CARDS, cardText } from "./cards.js";

export function editorPanel(): HTMLElement {
  const text = h("textarea", { ...VERBATIM, rows: 9, on: { input: () => update({ card: text.value }) } });
  const useSample = () => {
    text.focus();
    replaceWork({ card: null }, "This is the sample card.");
  };
  const reset = button("Use the sample", useSample, { class: "button quiet" });
  watch(["card", "locale"], () => {
    if (text.value !== cardText()) text.value = cardText();
    text.lang = state.locale;
    reset.hidden = state.card === null;
  });
  const languages = Object.entries(CARDS).map(
    ([locale, { language }]) => [locale as State["locale"], language] as const,
  );
  return panel(
    "Edit the card",
    reset,
    field("Language", boundSelect("locale", languages)),
    field("Card: a title, then one row to a line", text),
  );
}
