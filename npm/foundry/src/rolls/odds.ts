import { type Distribution, degreeChances, distribution } from "dicewright";
import { element, escapeHtml } from "../dom.js";
import { ready } from "../engine.js";
import { postMessage } from "../host.js";
import { say } from "../words.js";
import { type Bin, binsOf } from "./bins.js";
import { chips, DEGREES } from "./chips.js";
import { type PostOptions, readingOptions } from "./notation.js";

const SMALLEST_PERCENT = 0.0001;

/** Posts the exact odds of a notation, in the user's current roll mode. No die is rolled. */
export async function postOdds(notation: string, options: PostOptions = {}): Promise<Distribution> {
  const { speaker = ChatMessage.getSpeaker(), flavor = "", dialect } = options;
  await ready;
  const reading = readingOptions(notation, speaker, dialect);
  const odds = distribution(notation, reading);
  const degrees = degreeChances(notation, reading);
  const card = element(
    "div",
    { class: "dicewright-odds" },
    element("p", {}, say("odds.title", { notation })),
    chips([
      say("odds.mean", { value: number(odds.mean) }),
      say("odds.deviation", { value: number(odds.stdDev) }),
      say("odds.range", { min: number(odds.min ?? -Infinity), max: number(odds.max ?? Infinity) }),
    ]),
    degrees && chips(DEGREES.map((phrase, degree) => `${say(phrase)} ${percent(degrees[degree] ?? 0)}`)),
    table(binsOf(odds)),
  );
  await postMessage({ speaker, flavor: escapeHtml(flavor), content: card.outerHTML });
  return odds;
}

function table(bins: Bin[]): HTMLElement {
  const most = Math.max(...bins.map(({ chance }) => chance));
  const row = ({ lowest, highest, chance, atLeast }: Bin) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, lowest === highest ? number(lowest) : `${number(lowest)} – ${number(highest)}`),
      element(
        "td",
        { class: "dicewright-bar" },
        element("div", { style: `width: ${((100 * chance) / most).toFixed(1)}%` }),
      ),
      element("td", {}, percent(chance)),
      element("td", {}, percent(atLeast)),
    );
  const head = element(
    "tr",
    {},
    element("th", {}, say("odds.total")),
    element("th", { colspan: "2" }, say("odds.chance")),
    element("th", {}, say("odds.atLeast")),
  );
  return element("table", {}, element("thead", {}, head), element("tbody", {}, bins.map(row)));
}

function number(value: number): string {
  return value.toLocaleString(languages(), { maximumFractionDigits: 2 });
}

/** Nothing that is merely unlikely is shown as 0%, nor what is merely likely as 100%. */
function percent(chance: number): string {
  const format = (value: number) => value.toLocaleString(languages(), { style: "percent", minimumFractionDigits: 2 });
  if (chance > 0 && chance < SMALLEST_PERCENT) return `<${format(SMALLEST_PERCENT)}`;
  return chance > 1 - SMALLEST_PERCENT && chance < 1 - 1e-12 ? `>${format(1 - SMALLEST_PERCENT)}` : format(chance);
}

/** Translation modules use codes, such as "zh_TW", that `Intl` refuses. */
function languages(): string[] {
  try {
    return Intl.getCanonicalLocales(game.i18n.lang);
  } catch {
    return [];
  }
}
