// The bars of a plot, and the readout of one exact total above them.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Band, Speaker } from "../../entries/view.js";
import type { OddsMode } from "../base/events.js";
import { MODES, type Plot } from "./plot.js";

/** About how many characters of labels fit under a chart on a phone. */
const AXIS_CHARACTERS = 36;
const GRID_LINES = 5;
/** Keeps rounding from adding a grid line or a step. */
const SLACK = 1e-9;

export interface Chart {
  plot: Plot;
  speaker: Speaker;
  mode: OddsMode;
  /** The total that was rolled. */
  mark: number | undefined;
  /** The total that is read out. */
  cursor: number;
  read: (total: number) => void;
  choose: (mode: OddsMode) => void;
}

export function chartTemplate(chart: Chart): TemplateResult {
  const { plot, speaker, mode, mark, cursor, read } = chart;
  const point = ({ currentTarget, clientX }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    read(plot.totalAt((clientX - left) / width));
  };
  const press = (event: KeyboardEvent) => {
    const total = plot.totalAfter(event.key, cursor);
    if (total === undefined) return;
    event.preventDefault();
    read(total);
  };
  const chances = plot.chances(cursor, mode).map((chance) => speaker.chance(chance));
  const band = plot.bandOf(cursor);
  return html`
    ${readout(chart)}
    <div
      class="plot"
      part="chart"
      role="slider"
      tabindex="0"
      aria-label=${speaker.say("chart")}
      aria-valuemin=${plot.totals[0] ?? nothing}
      aria-valuemax=${plot.totals.at(-1) ?? nothing}
      aria-valuenow=${cursor}
      aria-valuetext="${speaker.say(mode)} ${speaker.number(cursor)}: ${chances.join(", ")}"
      @pointerdown=${point}
      @pointermove=${point}
      @keydown=${press}
    >
      <div class="cursor" ?hidden=${band < 0} .style=${`--band: ${band}; --bands: ${plot.bands.length}`}></div>
      ${guard([plot, mode, mark], () => bars(chart))}
    </div>
  `;
}

/** A box for the total, and its three chances, each of which is the button that charts it. */
function readout({ plot, speaker, mode, cursor, read, choose }: Chart): TemplateResult {
  const type = ({ target }: Event) => {
    const total = (target as HTMLInputElement).valueAsNumber;
    if (Number.isFinite(total)) read(total);
  };
  return html`<div class="readout" part="readout">
    <label><span>${speaker.say("total")}</span><input type="number" step="any" .valueAsNumber=${cursor} @input=${type} /></label>
    ${MODES.map(
      (each) => html`<button aria-pressed=${each === mode} @click=${() => choose(each)}>
        <span>${speaker.say(each)}</span>
        ${plot.chances(cursor, each).map((chance, index) => html`<b class=${keyOf(plot, index)}>${speaker.chance(chance)}</b>`)}
      </button>`,
    )}
  </div>`;
}

/** The classes that put a series' colour before its words, if there are several. */
export function keyOf({ distributions }: Plot, index: number): string {
  return distributions.length > 1 ? `key series-${index}` : "";
}

function bars({ plot, speaker, mode, mark }: Chart): TemplateResult {
  const { bands } = plot;
  const peak = Math.max(...bands.flatMap(({ chances }) => chances.map((chance) => chance[mode])));
  const gap = roundStep(peak / GRID_LINES);
  const lines = Math.ceil(peak / gap - SLACK);
  const grid = Array.from({ length: lines + 1 }, (_, index) => speaker.chance((lines - index) * gap));

  const labelWidth = 1 + Math.max(...bands.map(({ from }) => speaker.number(from).length));
  const every = roundStep(Math.max(1, (bands.length * labelWidth) / AXIS_CHARACTERS));
  const round = bands.findIndex(({ from }) => from % every === 0);
  const marked = plot.bandOf(mark);
  const flag = html`<span class="flag ${marked > bands.length / 2 ? "leftward" : ""}" part="mark">
    ${speaker.say("rolled", { total: mark ?? 0 })}
  </span>`;
  const column = ({ from, chances }: Band, index: number) =>
    html`<div class="column ${index === marked ? "marked" : ""}">
      ${chances.map(
        (chance, series) =>
          html`<span class="bar series-${series}" part="bar" .style=${`--share: ${chance[mode] / (lines * gap)}`}></span>`,
      )}
      ${(index - round) % every === 0 ? html`<span class="tick">${speaker.number(from)}</span>` : nothing}
      ${index === marked ? flag : nothing}
    </div>`;
  return html`<div class="grid">${grid.map((label) => html`<div><span>${label}</span></div>`)}</div>
    <div class="bars">${bands.map(column)}</div>`;
}

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `size`. */
function roundStep(size: number): number {
  const unit = 10 ** Math.floor(Math.log10(size));
  return unit * ([1, 2, 5].find((step) => step * unit >= size * (1 - SLACK)) ?? 10);
}
