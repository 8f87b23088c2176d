// The numbers beside a chart.
import { html, nothing, type TemplateResult } from "lit";
import { type CheckOdds, type Distribution, percentile } from "../../entries/dicewright.js";
import { contest, type Speaker, type Verdict, viewDegree, viewOutcome } from "../../entries/view.js";
import type { NotationOdds, OddsMode } from "../base/events.js";
import { keyOf } from "./chart.js";
import { MODES, type Plot } from "./plot.js";

/** Each distribution's summary figures under its name, and how two fare against each other. */
export function figuresTemplate(plot: Plot, names: string[], speaker: Speaker): TemplateResult {
  const [first, second] = plot.distributions;
  const duel = first && second && contest(first, second);
  const verdict =
    duel && speaker.say("contest", { above: speaker.chance(duel.above), below: speaker.chance(duel.below) });
  return html`<div class="figures" part="figures">
    ${plot.distributions.map(
      (odds, index) => html`<code class=${keyOf(plot, index)}>${names[index]}</code>${figures(odds, speaker)}`,
    )}
    ${verdict ? html`<p>${verdict}</p>` : nothing}
  </div>`;
}

function figures(odds: Distribution, speaker: Speaker): TemplateResult {
  const all = [
    ["mean", speaker.number(odds.mean)],
    ["median", speaker.number(percentile(odds, 50))],
    ["stdDev", speaker.number(odds.stdDev)],
    ["extent", speaker.say("range", { from: odds.min ?? "−∞", to: odds.max ?? "∞" })],
  ] as const;
  return html`<dl>${all.map(([name, value]) => html`<div><dt>${speaker.say(name)}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** The chart's numbers. One distribution has room for every mode, and two share the chosen one. */
export function bandsTemplate(plot: Plot, mode: OddsMode, mark: number | undefined, speaker: Speaker): TemplateResult {
  const modes = plot.distributions.length > 1 ? [mode] : MODES;
  const marked = plot.bandOf(mark);
  const heads = plot.distributions.map((_, index) =>
    modes.map((each) => html`<th scope="col"><span class=${keyOf(plot, index)}>${speaker.say(each)}</span></th>`),
  );
  const rows = plot.bands.map(
    ({ label, chances }, index) => html`<tr class=${index === marked ? "marked" : ""}>
      <th scope="row">${label}</th>
      ${chances.map((chance) => modes.map((each) => html`<td>${speaker.chance(chance[each])}</td>`))}
    </tr>`,
  );
  return html`<div class="bands" part="table" role="group" tabindex="0" aria-label=${speaker.say("chances")}>
    <table>
      <thead><tr><th scope="col">${speaker.say("total")}</th>${heads}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
  </div>`;
}

/** A bar for each outcome of a check, or each degree of a `vs`. */
export function outcomesTemplate(odds: NotationOdds[] | CheckOdds, notations: string[], speaker: Speaker): unknown {
  const options = { locale: speaker.language };
  if (!Array.isArray(odds)) {
    const rows = Object.entries(odds.outcomes).map(([name, chance]) => [viewOutcome(name, options), chance] as const);
    return meters(speaker.say("outcomes"), rows, speaker);
  }
  return odds.map(({ degrees }, index) => {
    const rows = degrees?.map((chance, degree) => [viewDegree(degree, options), chance] as const).reverse();
    return rows ? meters(notations[index] ?? "", rows, speaker) : nothing;
  });
}

function meters(name: string, outcomes: (readonly [Verdict, number])[], speaker: Speaker): TemplateResult {
  return html`<table class="outcomes" part="outcomes">
    <caption>${name}</caption>
    ${outcomes.map(
      ([{ text, tone }, chance]) => html`<tr>
        <th scope="row">${text}</th>
        <td><span class="meter ${tone}" .style=${`--share: ${chance}`}></span><b>${speaker.chance(chance)}</b></td>
      </tr>`,
    )}
  </table>`;
}
