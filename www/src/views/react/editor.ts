import { html } from "lit";
import type { State } from "../../state/schema.js";
import { add, edit, state } from "../../state/store.js";
import { panel, quietButton } from "../../ui/controls.js";
import { selectField, textField } from "../../ui/fields.js";
import { firstLine, workPicker } from "../../work/picker.js";
import { CARDS, cardText } from "./cards.js";

const LANGUAGES = Object.entries(CARDS).map(([locale, { language }]) => [locale as State["locale"], language] as const);
const NEW_CARD = "New attack\nHit: ";

export function editorPanel() {
  const tools = quietButton("New", () => add("card", NEW_CARD));
  const body = html`
    ${workPicker("card", { label: "Your cards", nameOf: firstLine, tools })}
    ${textField("Card: a title, then one row to a line", cardText(), (card) => edit({ card }), { rows: 9 })}
    ${selectField("Language", LANGUAGES, state.locale, (locale) => edit({ locale }))}
  `;
  return panel("Edit the card", undefined, body, "editor");
}
