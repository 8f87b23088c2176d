import "./tray.css";
import { type RollResult, type Span, subtotals } from "dicewright";
import { state, watch } from "../state/store.js";
import { type Child, classes, fill, h } from "../ui/dom.js";
import { counted, numeral } from "../ui/format.js";
import type { MarkedInput } from "../ui/marked-input.js";
import { DEGREES } from "./captions.js";
import { MARKS, type Mark, markedDie, marksOf, rolledDie } from "./die.js";
import { lastResult } from "./rolling.js";
import { tree } from "./tree.js";

const MAX_SHARES = 8;
const MAX_SIDE_DICE = 12;

/** The last roll: its total, its tree, and a key to its dice. Pointing at a part highlights it in `box`. */
export function tray(box: MarkedInput): HTMLElement {
  const total = h("output", { class: "total", "aria-label": "Total" });
  const verdict = h("div", { class: "verdict" });
  const body = h("div", { class: "working" });
  const foot = h("div", { class: "foot" });
  let isFresh = false;

  watch(["rolled"], () => {
    const result = lastResult();
    const written = h("code", { class: "written" }, result?.notation);
    const point = (span: Span | undefined) => {
      const text = result?.notation ?? "";
      const marked = span && [
        text.slice(0, span.start),
        h("mark", {}, text.slice(span.start, span.end)),
        text.slice(span.end),
      ];
      fill(written, marked ?? text);
      box.point(state.notation === text ? span : undefined);
    };
    total.value = result ? numeral(result.total) : "–";
    total.classList.toggle("long", total.value.length > 4);
    fill(verdict, result && verdictOf(result));
    fill(body, result ? tree(result.parts, result.notation, point) : "Press Enter to roll.");
    fill(foot, written, result && legend(result));
    body.classList.toggle("thrown", isFresh);
    isFresh = true;
  });
  const score = h("div", { class: "score" }, total, verdict);
  return h("section", { class: "tray felt", "aria-label": "Result" }, score, body, foot);
}

function verdictOf(result: RollResult): Child {
  const { degree, successes, failures } = result;
  const pill = (isGood: boolean, text?: string) => h("span", { class: classes("pill", isGood ? "good" : "bad") }, text);
  if (degree !== undefined) return pill(degree >= 2, DEGREES[degree]);
  if (successes !== undefined) {
    return [
      pill(successes > 0, counted(successes, "success", "successes")),
      !!failures && pill(false, counted(failures, "failure")),
    ];
  }
  const shares = subtotals(result);
  if (shares.length < 2 || shares.length > MAX_SHARES) return undefined;
  return shares.map(({ label = "other", total }) =>
    h("span", { class: "share" }, h("b", {}, numeral(total)), ` ${label}`),
  );
}

/** A key to the marks that this roll has, and the dice that were rolled only for a count or a threshold. */
function legend({ rolls }: RollResult): HTMLElement {
  const present = new Set(rolls.flatMap(marksOf));
  const marks = (Object.keys(MARKS) as Mark[]).filter((mark) => present.has(mark));
  const aside = rolls.filter(({ modifiers }) => modifiers.includes("meta")).slice(0, MAX_SIDE_DICE);
  return h(
    "ul",
    { class: "legend", "aria-label": "Key" },
    marks.map((mark) => h("li", {}, markedDie(20, "", [mark]), mark)),
    aside.length > 0 && h("li", { class: "aside" }, aside.map(rolledDie), "for a count or threshold"),
  );
}
