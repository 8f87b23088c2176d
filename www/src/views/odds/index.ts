import "./odds.css";
import "./chart.css";
import type { NotationOptions } from "dicewright";
import { argumentsOf } from "../../dice/code.js";
import { notationForm } from "../../dice/notation-form.js";
import { lastResult, optionsOf, READING } from "../../dice/rolling.js";
import type { State } from "../../state/schema.js";
import { state, update, watch } from "../../state/store.js";
import { button, panel, toggle } from "../../ui/controls.js";
import { type Child, fill, h, refill } from "../../ui/dom.js";
import { type MarkedInput, markedInput } from "../../ui/marked-input.js";
import { snippet } from "../../ui/snippet.js";
import { Calculator } from "./calculator.js";
import { chart, MODES } from "./chart.js";
import { columnsOf } from "./columns.js";
import { summary, table } from "./figures.js";
import type { Odds } from "./odds.worker.js";

const PAIRS = {
  Advantage: ["2d20kh1", "1d20"],
  "Sword or axe": ["2d6 + 4", "1d12 + 4"],
  "Ability scores": ["4d6kh3", "3d6"],
  Exploding: ["1d4!", "1d6!"],
};

const calculators = { notation: new Calculator(), compare: new Calculator() };

export function mount(): Child {
  const form = notationForm();
  const compare = markedInput("Compare with", "compare", "A second roll, if you like");
  const [modes, drawing, figures] = [
    h("div", { class: "chips" }),
    h("div", { class: "chart" }),
    h("div", { class: "stack" }),
  ];
  const numbers = h("div", { class: "chance-table", tabindex: 0, role: "group", "aria-label": "Chances" });
  const working = h("span", { class: "note working", hidden: true }, "Working it out…");
  const known: { notation?: Odds; compare?: Odds } = {};
  let waiting = 0;

  function draw(): void {
    if (!known.notation) return;
    const series = known.compare ? [known.notation, known.compare] : [known.notation];
    const isCharted = state.rolled.notation === known.notation.notation && READING.every(isAsRolled);
    const lastRoll = isCharted ? lastResult()?.total : undefined;
    const columns = columnsOf(
      series.map(({ distribution }) => distribution),
      lastRoll,
    );
    fill(drawing, chart(columns, state.chart, lastRoll));
    fill(figures, summary(series));
    fill(numbers, table(columns, state.chart, series, lastRoll));
  }

  async function follow(key: keyof typeof calculators, box: MarkedInput): Promise<void> {
    const options = validOptions();
    calculators[key].forget();
    if (!options) return;
    if (!state[key].trim()) {
      box.report([]);
      if (key === "compare") known.compare = undefined;
      return draw();
    }
    working.hidden = ++waiting === 0;
    const outcome = await calculators[key].ask(state[key], options);
    working.hidden = --waiting === 0;
    if (!outcome) return;
    if (outcome.error) return box.report([outcome.error]);
    if (key === "compare") box.report([]);
    known[key] = outcome.value;
    draw();
  }

  watch(["notation", ...READING], () => follow("notation", form.box));
  watch(["compare", ...READING], () => follow("compare", compare));
  watch(["chart", "rolled"], draw);
  watch(["chart"], () => {
    const choice = ([mode, caption]: [string, string]) =>
      toggle(caption, mode === state.chart, () => update({ chart: mode as State["chart"] }), { "data-key": mode });
    refill(modes, Object.entries(MODES).map(choice));
  });

  const pairs = Object.entries(PAIRS).map(([name, [notation, other]]) =>
    button(name, () => update({ notation, compare: other, dialect: "standard" }), { class: "chip" }),
  );
  const code = snippet(["notation", ...READING], () => [
    `import init, { chanceAtLeast, distribution } from "dicewright";`,
    "",
    "await init();",
    `const odds = distribution(${argumentsOf(state)}); // values, probabilities, mean, stdDev`,
    "chanceAtLeast(odds, 15);",
  ]);
  return [
    h(
      "div",
      { class: "panel" },
      h(
        "div",
        { class: "columns" },
        form.element,
        h(
          "div",
          { class: "stack" },
          compare.element,
          h("div", { class: "field" }, h("span", {}, "Or try a pair"), h("div", { class: "chips" }, pairs)),
        ),
      ),
    ),
    h(
      "div",
      { class: "columns" },
      panel("Chance of each total", [working, modes], drawing),
      h("div", { class: "panel" }, figures, numbers),
    ),
    code,
  ];
}

function isAsRolled(key: (typeof READING)[number]): boolean {
  return JSON.stringify(state[key]) === JSON.stringify(state.rolled[key]);
}

function validOptions(): NotationOptions | undefined {
  try {
    return optionsOf(state);
  } catch {
    // Malformed variables are reported beside their own input.
    return undefined;
  }
}
