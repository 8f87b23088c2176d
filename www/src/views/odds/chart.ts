import type { State } from "../../state/schema.js";
import { type Child, classes, h, styled } from "../../ui/dom.js";
import { numeral, percent } from "../../ui/format.js";
import { type Column, nameOf } from "./columns.js";

export const MODES = { exactly: "Exactly", atLeast: "At least", atMost: "At most" } satisfies Record<
  State["chart"],
  string
>;

/** About how many characters of labels fit under a chart on a phone. */
const AXIS_CHARACTERS = 44;

/** Bars for each column, with the last roll marked. Pointing at a column reads it out. */
export function chart(columns: Column[], mode: State["chart"], lastRoll: number | undefined): Child {
  const peak = Math.max(...columns.flatMap(({ chances }) => chances.map((chance) => chance[mode])));
  const gap = roundStep(peak / 5);
  const lines = Math.ceil(peak / gap - 1e-9);
  const marked = columns.find(({ to }) => lastRoll !== undefined && lastRoll <= to);
  const likeliest = columns.toSorted((a, b) => (b.chances[0]?.exactly ?? 0) - (a.chances[0]?.exactly ?? 0))[0];

  const readout = h("p", { class: "readout" });
  const read = (column = marked ?? likeliest) => {
    if (!column) return;
    const total = { exactly: nameOf(column), atLeast: numeral(column.from), atMost: numeral(column.to) }[mode];
    const chances = column.chances.map((chance, index) =>
      h("b", { class: `key series-${index}` }, percent(chance[mode])),
    );
    readout.replaceChildren(`${MODES[mode]} ${total} `, ...chances);
  };
  read();

  const labelWidth = 1 + Math.max(...columns.map(({ from }) => numeral(from).length));
  const every = roundStep(Math.max(1, (columns.length * labelWidth) / AXIS_CHARACTERS));
  const round = columns.findIndex(({ from }) => from % every === 0);
  const draw = (column: Column, index: number) =>
    h(
      "div",
      { class: classes("column", column === marked && "last-roll"), on: { pointerenter: () => read(column) } },
      column.chances.map((chance, series) =>
        styled(h("span", { class: `bar series-${series}` }), { "--share": chance[mode] / (lines * gap) }),
      ),
      (index - round) % every === 0 && h("span", { class: "tick" }, numeral(column.from)),
      column === marked &&
        h(
          "span",
          { class: classes("flag", index > columns.length / 2 && "leftward") },
          `Rolled ${numeral(lastRoll ?? 0)}`,
        ),
    );

  const grid = Array.from({ length: lines + 1 }, (_, index) =>
    h("div", {}, h("span", {}, percent((lines - index) * gap))),
  );
  return [
    readout,
    h(
      "div",
      { class: "plot", role: "img", "aria-label": "A bar chart of the chances in the table" },
      h("div", { class: "grid" }, grid),
      h("div", { class: "bars", on: { pointerleave: () => read() } }, columns.map(draw)),
    ),
  ];
}

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `size`. */
function roundStep(size: number): number {
  const unit = 10 ** Math.floor(Math.log10(size));
  return unit * ([1, 2, 5].find((step) => step * unit >= size * (1 - 1e-9)) ?? 10);
}
