import { percentile } from "dicewright";
import { DEGREES } from "../../dice/captions.js";
import type { State } from "../../state/schema.js";
import { type Child, classes, h } from "../../ui/dom.js";
import { numeral, percent } from "../../ui/format.js";
import { MODES } from "./chart.js";
import { type Column, contest, nameOf } from "./columns.js";
import type { Odds } from "./odds.worker.js";

/** Each notation's summary figures, and how the two fare against each other. */
export function summary(series: Odds[]): Child {
  const [first, second] = series;
  const duel = first && second && contest(first.distribution, second.distribution);
  return [
    series.map(figures),
    duel &&
      h(
        "p",
        { class: "note" },
        `Rolled against each other, the first is higher ${percent(duel.above)} of the time, and the second ${percent(duel.below)}.`,
      ),
  ];
}

/** The chart's numbers. */
export function table(
  columns: Column[],
  mode: State["chart"],
  series: Odds[],
  lastRoll: number | undefined,
): HTMLElement {
  // One notation has room for every mode, and two share the chosen one.
  const modes = series.length > 1 ? [mode] : (Object.keys(MODES) as State["chart"][]);
  const heads = series.flatMap((_, index) =>
    modes.map((shown) =>
      h(
        "th",
        { scope: "col" },
        h("span", { class: classes(series.length > 1 && `key series-${index}`) }, MODES[shown]),
      ),
    ),
  );
  const row = (column: Column) =>
    h(
      "tr",
      { class: classes(lastRoll !== undefined && lastRoll >= column.from && lastRoll <= column.to && "last-roll") },
      h("th", { scope: "row" }, nameOf(column)),
      column.chances.map((chance) => modes.map((shown) => h("td", {}, percent(chance[shown])))),
    );
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Total"), heads)),
    h("tbody", {}, columns.map(row)),
  );
}

function figures({ notation, distribution, degrees }: Odds, index: number): HTMLElement {
  const { min, max, mean, stdDev } = distribution;
  const figure = (name: string, value: string) => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h(
    "div",
    { class: "figures" },
    h("code", { class: `key series-${index}` }, notation),
    h(
      "dl",
      {},
      figure("Mean", numeral(mean)),
      figure("Median", numeral(percentile(distribution, 50))),
      figure("Std. dev.", numeral(stdDev)),
      figure("Range", `${min === null ? "−∞" : numeral(min)} to ${max === null ? "∞" : numeral(max)}`),
      degrees?.map((chance, degree) => figure(DEGREES[degree] ?? "", percent(chance))),
    ),
  );
}
