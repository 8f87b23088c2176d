import type { TriggerState } from "dicewright";
import { html } from "lit";

const MAX_ROWS = 100;

export interface Row {
  text: string;
  /** The index of its line. */
  line: number;
}

export function rowsOf(card: string): Row[] {
  const rows = card.split("\n").map((text, line) => ({ text, line }));
  return rows.filter(({ text }) => text.trim()).slice(0, MAX_ROWS);
}

/** Rows lit by an attack, without their reasons. */
export function litRows(texts: string[], attack: TriggerState) {
  return html`<dw-triggers compact .state=${attack}>${texts.map((text) => row(text))}</dw-triggers>`;
}

/** A row for `<dw-triggers>`, with its label in bold. */
export function row(text: string, extra?: unknown) {
  const [, label, effect] = /^([^:{[]*:)?(.*)$/s.exec(text) ?? [];
  return html`<div class="trigger"><b>${label}</b>${effect}${extra}</div>`;
}
