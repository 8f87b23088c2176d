import { type Dialect, vocabulary } from "dicewright";
import { html } from "lit";
import { state } from "../state/store.js";

type Entry = [example: string, meaning: string];

const BASICS: Entry[] = [
  ["2d6 + 3", "Two six-sided dice, plus three"],
  ["1d8[fire]", "A label"],
  ["{1d8, 1d6}kh1", "The best of a group"],
  ["6x 4d6kh3", "The same roll six times"],
];

const OWN: Record<Dialect, Entry[]> = {
  standard: [
    ["1d20 + @str", "A value from Variables"],
    ["1d20 + 5 vs 15", "Against a difficulty"],
    ["10d6>=5", "Count the fives and sixes"],
  ],
  foundry: [
    ["1d20 + @abilities.str.mod", "A value from Variables"],
    ["10d6cs>=5", "Count the fives and sixes"],
  ],
  roll20: [
    ["1d20 + @{str}", "A value from Variables"],
    ["?{Bonus|0}", "Ask before the roll"],
    ["10d6>5", "Count the fives and sixes"],
    ["/r 1d20 + 5 to hit", "A macro, as pasted from chat"],
  ],
};

/** The notation of the chosen dialect, in short. */
export function guide() {
  const { modifiers, functions } = vocabulary({ dialect: state.dialect });
  const list = (entries: Entry[]) =>
    html`<dl>${entries.map(([example, meaning]) => html`<div><dt><code>${example}</code></dt><dd>${meaning}</dd></div>`)}</dl>`;
  return html`<details class="guide">
    <summary>A short guide to the notation</summary>
    ${list([...BASICS, ...OWN[state.dialect]])}
    <p class="note">After dice, as in <code>4d6kh3</code>:</p>
    ${list(modifiers.map(({ text, description }) => [text, description]))}
    <p class="note">
      Functions: ${functions.map(({ text }) => text).join(", ")}. The <a href="manual/notation.html">manual</a> has the rest.
    </p>
  </details>`;
}
