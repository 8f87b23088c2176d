import type { Distribution } from "../odds/index.js";
import { percentile } from "../odds/questions.js";
import { invalidOption } from "../runtime/error.js";
import type { ViewOptions } from "./language.js";
import { speakerFor } from "./speaker.js";

/** The chance of a total in a band, of its first total or more, and of its last total or less. */
export interface BandChances {
  exactly: number;
  atLeast: number;
  atMost: number;
}

/** The totals from `from` to `to`, both included. */
export interface Band {
  from: number;
  to: number;
  /** `7`, or `10 to 14`. */
  label: string;
  /** One for each distribution. */
  chances: BandChances[];
}

/** Distributions laid over the same bands. */
export interface OddsView {
  bands: Band[];
  /** Every listed total is in a band. Otherwise the rarest are left off the ends. */
  isWhole: boolean;
}

export interface OddsViewOptions extends ViewOptions {
  /** How many bands there is room for. Default 100. */
  maxBands?: number | undefined;
  /** A total that must be in a band, however rare, such as the one just rolled. */
  include?: number | undefined;
}

type Range = [from: number, to: number];

/** A distribution with an end and up to this many totals is shown whole. */
const SHOWN_WHOLE = 40;
/** Of any other, this many in 100 rolls are left off each end. */
const TAIL_PERCENT = 0.02;

/** One or more distributions in bands, for a chart or a table. It needs no wasm. */
export function viewOdds(distributions: Distribution[], options?: OddsViewOptions): OddsView {
  const { maxBands = 100, include } = options ?? {};
  if (!Array.isArray(distributions) || distributions.length === 0) {
    throw invalidOption("`distributions` must be a list of what `distribution` gave");
  }
  if (!Number.isInteger(maxBands) || maxBands < 1) throw invalidOption("`options.maxBands` must be 1 or more");
  const included = include !== undefined && Number.isFinite(include) ? [include] : [];
  const ends = [...distributions.flatMap(shownRange), ...included];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const listed = distributions.flatMap(({ values }) => values);
  const shown = listed.filter((total) => total >= low && total <= high);
  const ranges = rangesOf([...new Set(Float64Array.from([...shown, ...included]).sort())], maxBands);

  const speaker = speakerFor(options);
  const chances = distributions.map((distribution) => chancesIn(ranges, distribution));
  const bands = ranges.map(([from, to], index) => ({
    from,
    to,
    label: from === to ? speaker.number(from) : speaker.say("range", { from, to }),
    chances: chances.map((own) => own[index] as BandChances),
  }));
  return { bands, isWhole: shown.length === listed.length };
}

/** The chance that the first total is above the second, and that it is below. */
export function contest(first: Distribution, second: Distribution): { above: number; below: number } {
  return { above: chanceAbove(first, second), below: chanceAbove(second, first) };
}

function chanceAbove(one: Distribution, other: Distribution): number {
  let [next, lower, sum] = [0, 0, 0];
  for (const [index, value] of one.values.entries()) {
    while ((other.values[next] ?? Number.POSITIVE_INFINITY) < value) lower += other.probabilities[next++] ?? 0;
    sum += lower * (one.probabilities[index] ?? 0);
  }
  return Math.min(sum, 1);
}

function shownRange(distribution: Distribution): Range {
  const likely: Range = [percentile(distribution, TAIL_PERCENT), percentile(distribution, 100 - TAIL_PERCENT)];
  const { values, min, max } = distribution;
  const isShort = values.length <= SHOWN_WHOLE && min !== null && max !== null;
  return isShort ? [Math.min(...values), Math.max(...values)] : likely;
}

/** Each whole number if they fit, or else each total that occurs, or else bands of equal width. */
function rangesOf(totals: number[], maxBands: number): Range[] {
  const [low = 0, high = 0] = [totals[0], totals.at(-1)];
  const areIntegers = totals.every(Number.isSafeInteger);
  const isDense = areIntegers && high - low < maxBands;
  if (!isDense && totals.length <= maxBands) return totals.map((total) => [total, total]);
  if (areIntegers) {
    const width = Math.ceil((high - low + 1) / maxBands);
    const starts = Array.from({ length: Math.ceil((high - low + 1) / width) }, (_, index) => low + index * width);
    return starts.map((from) => [from, Math.min(from + width - 1, high)]);
  }
  // Fractions have no neighbours to end a band on, so each band runs from its first total to its last.
  const width = high / maxBands - low / maxBands;
  const ranges = new Map<number, Range>();
  for (const total of totals) {
    const place = Math.min(Math.floor(total / width - low / width), maxBands - 1);
    ranges.set(place, [ranges.get(place)?.[0] ?? total, total]);
  }
  return [...ranges.values()];
}

/** One pass, as a distribution may have a great many totals. */
function chancesIn(ranges: Range[], { values, probabilities }: Distribution): BandChances[] {
  let [next, passed] = [0, 0];
  const passWhile = (holds: (value: number) => boolean) => {
    let sum = 0;
    while (next < values.length && holds(values[next] as number)) sum += probabilities[next++] as number;
    passed += sum;
    return sum;
  };
  return ranges.map(([from, to]) => {
    passWhile((value) => value < from);
    // Rounding must not make the last, rarest totals impossible.
    const atLeast = next < values.length ? Math.max(1 - passed, probabilities[next] as number) : 0;
    const exactly = passWhile((value) => value <= to);
    return { exactly, atLeast, atMost: Math.min(passed, 1) };
  });
}
