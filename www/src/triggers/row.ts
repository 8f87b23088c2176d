import "./row.css";
import { stripTriggerTags, type TriggerMatch, type TriggerOutcome } from "dicewright";
import { type Child, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { problem } from "../ui/problems.js";

const MAX_ROWS = 100;

export const OUTCOMES = {
  full: { word: "Fires", icon: "check" },
  partial: { word: "Maybe", icon: "question" },
  none: { word: "No", icon: "minus" },
} as const satisfies Record<TriggerOutcome, unknown>;

/** The rows of a card, each with the index of its line. */
export function rowsOf(card: string): { text: string; line: number }[] {
  const rows = card.split("\n").map((text, line) => ({ text, line }));
  return rows.filter(({ text }) => text.trim()).slice(0, MAX_ROWS);
}

/** A row without its tags, lit by its outcome. */
export function triggerRow(text: string, match: TriggerMatch, lang?: string, ...details: Child[]): HTMLElement {
  const { word, icon: lamp } = OUTCOMES[match.outcome];
  const isTrigger = match.source !== "none";
  const [, label, effect] = /^([^:]*:)?(.*)$/s.exec(stripTriggerTags(text)) ?? [];
  return h(
    "li",
    { class: `trigger ${match.outcome}`, "data-outcome": match.outcome },
    h("span", { class: "lamp" }, isTrigger && icon(lamp)),
    h("p", { class: "words", lang }, label && h("b", {}, label), effect),
    h("span", { class: "outcome" }, isTrigger ? word : "No trigger"),
    h("div", { class: "details" }, match.diagnostics.map(problem), details),
  );
}
