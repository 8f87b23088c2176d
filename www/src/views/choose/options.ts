import type { Choice, ChoiceOption } from "dicewright/catalog";
import { button, VERBATIM } from "../../ui/controls.js";
import { type Child, classes, fill, h, refill } from "../../ui/dom.js";
import { counted, numeral } from "../../ui/format.js";

const MAX_LISTED = 120;
/** A shorter list needs no filter. */
const MIN_FILTERED = 20;

/** What taking an option does, for one that can be taken. */
export type Action = (option: ChoiceOption) => { caption: string; run(): void } | undefined;

/** What a token offers, and what its prerequisites rule out. */
export function optionList(actionOf: Action) {
  const [heading, summary] = [h("h2", { tabindex: -1 }), h("p", { class: "note", role: "status" })];
  const filter = h("input", { ...VERBATIM, type: "search", placeholder: "Filter", "aria-label": "Filter the options" });
  const lists = h("div", { class: "stack" });
  let choice: Choice = { options: [], diagnostics: [] };

  function item(option: ChoiceOption): HTMLElement {
    const { name, undecided = [], failed = [] } = option;
    const action = failed.length ? undefined : actionOf(option);
    const run = () => {
      heading.focus({ preventScroll: true });
      action?.run();
    };
    const needs = (words: string, tags: string[]) => tags.map((tag) => h("small", {}, words, h("code", {}, tag)));
    return h(
      "li",
      { class: classes("option", failed.length > 0 ? "excluded" : undecided.length > 0 && "partial") },
      h("div", {}, h("b", {}, name || "No choice to make"), needs("Needs ", failed), needs("Undecided: ", undecided)),
      action && button(action.caption, run, { class: "chip", "aria-label": `${action.caption} ${name}` }),
    );
  }

  function list(label: string, options: ChoiceOption[]): Child {
    const words = filter.hidden ? "" : filter.value.trim().toLowerCase();
    const found = options.filter(({ name }) => name.toLowerCase().includes(words));
    return [
      found.length > 0 &&
        h("ul", { class: "options", tabindex: 0, "aria-label": label }, found.slice(0, MAX_LISTED).map(item)),
      found.length > MAX_LISTED &&
        h("p", { class: "note" }, `And ${numeral(found.length - MAX_LISTED)} more. Filter to find them.`),
    ];
  }

  function draw(): void {
    const { options, excluded = [] } = choice;
    filter.hidden = options.length + excluded.length < MIN_FILTERED;
    refill(
      lists,
      list("Options", options),
      excluded.length > 0 && [h("h3", {}, "Ruled out"), list("Ruled out", excluded)],
    );
  }
  filter.addEventListener("input", draw);

  return {
    element: h("div", { class: "stack offer" }, h("div", { class: "spread" }, heading, summary), filter, lists),
    show(next: Choice): void {
      choice = next;
      const cap = choice.numChoices === undefined ? "" : `, and at most ${counted(choice.numChoices, "pick")}`;
      fill(heading, choice.title ?? "Options");
      fill(summary, choice.freeText ? "Any text will do" : counted(choice.options.length, "option") + cap);
      draw();
    },
  };
}
