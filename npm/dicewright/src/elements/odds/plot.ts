import { chanceAtLeast, chanceAtMost, chanceOf, type Distribution } from "../../entries/dicewright.js";
import { type Band, type OddsViewOptions, viewOdds } from "../../entries/view.js";
import type { OddsMode } from "../base/events.js";

const CHANCES = { exactly: chanceOf, atLeast: chanceAtLeast, atMost: chanceAtMost };

export const MODES = Object.keys(CHANCES) as OddsMode[];

/** Distributions in bands, and the way from a place or a key to one exact total. */
export class Plot {
  readonly distributions: Distribution[];
  readonly bands: Band[];
  /** Every total that any of them has, in rising order. */
  readonly totals: number[];
  readonly likeliest: number;

  constructor(distributions: Distribution[], options: OddsViewOptions) {
    this.distributions = distributions;
    this.bands = viewOdds(distributions, options).bands;
    this.totals = [...new Set(Float64Array.from(distributions.flatMap(({ values }) => values)).sort())];
    const { values, probabilities } = distributions[0] as Distribution;
    const peak = probabilities.reduce((most, chance) => Math.max(most, chance));
    this.likeliest = values[probabilities.indexOf(peak)] as number;
  }

  chances(total: number, mode: OddsMode): number[] {
    return this.distributions.map((distribution) => CHANCES[mode](distribution, total));
  }

  /** The index of the band that holds a total, or -1. */
  bandOf(total: number | undefined): number {
    return total === undefined ? -1 : this.bands.findIndex(({ from, to }) => total >= from && total <= to);
  }

  /** The total at a share of the way across the chart. */
  totalAt(share: number): number {
    const place = Math.min(Math.max(share, 0), 1 - Number.EPSILON) * this.bands.length;
    const { from, to } = this.bands[Math.floor(place)] as Band;
    const inside = this.totals.filter((total) => total >= from && total <= to);
    return inside[Math.floor((place % 1) * inside.length)] ?? from;
  }

  /** Where a slider's key leads from a total, or `undefined` for any other key. */
  totalAfter(key: string, total: number): number | undefined {
    const { totals } = this;
    const page = Math.ceil(totals.length / 10);
    const steps: Record<string, number> = {
      ArrowRight: 1,
      ArrowUp: 1,
      ArrowLeft: -1,
      ArrowDown: -1,
      PageUp: page,
      PageDown: -page,
      End: totals.length,
      Home: -totals.length,
    };
    const step = steps[key];
    if (step === undefined) return undefined;
    const passed = totals.findLastIndex((other) => (step > 0 ? other <= total : other < total));
    return totals[Math.min(Math.max(passed + step + Number(step < 0), 0), totals.length - 1)];
  }
}
