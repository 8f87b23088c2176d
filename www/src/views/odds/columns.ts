// Lays one or two distributions over the same columns.
import { type Distribution, percentile } from "dicewright";
import type { State } from "../../state/schema.js";
import { numeral } from "../../ui/format.js";

const MAX_COLUMNS = 100;
/** Up to this many totals are all shown. With more, this percentage is left off each end. */
const SHOWN_IN_FULL = 40;
const TAIL = 0.02;

/** The totals from `from` to `to`, with their chances in each distribution. */
export interface Column {
  from: number;
  to: number;
  chances: Record<State["chart"], number>[];
}

export function nameOf({ from, to }: Column): string {
  return from === to ? numeral(from) : `${numeral(from)} to ${numeral(to)}`;
}

/** `marked` is a total that must have a column, however rare. */
export function columnsOf(distributions: Distribution[], marked?: number): Column[] {
  const ends = distributions.flatMap(shownRange).concat(marked ?? []);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const totals = distributions.flatMap(({ values }) => values.filter((value) => value >= low && value <= high));
  const ranges = rangesOf(totals, low, high);
  const chances = distributions.map((distribution) => chancesIn(ranges, distribution));
  return ranges.map(([from, to], index) => ({ from, to, chances: chances.flatMap((own) => own[index] ?? []) }));
}

/** The chance that the first total is above the second, and that it is below. */
export function contest(first: Distribution, second: Distribution): { above: number; below: number } {
  const beats = (one: Distribution, other: Distribution) => {
    let [next, lower, sum] = [0, 0, 0];
    one.values.forEach((value, index) => {
      while ((other.values[next] ?? Number.POSITIVE_INFINITY) < value) lower += other.probabilities[next++] ?? 0;
      sum += lower * (one.probabilities[index] ?? 0);
    });
    return Math.min(sum, 1);
  };
  return { above: beats(first, second), below: beats(second, first) };
}

function shownRange(distribution: Distribution): number[] {
  const { values, min, max } = distribution;
  const tail = values.length <= SHOWN_IN_FULL && min !== null && max !== null ? 0 : TAIL;
  return [percentile(distribution, tail), percentile(distribution, 100 - tail)];
}

/** Each whole number if they fit, or else each total that occurs, or else bands of equal width. */
function rangesOf(totals: number[], low: number, high: number): [number, number][] {
  const isWhole = totals.every(Number.isSafeInteger);
  const isDense = isWhole && high - low < MAX_COLUMNS;
  const distinct = totals.length <= 2 * MAX_COLUMNS ? [...new Set(totals)] : totals;
  if (!isDense && distinct.length <= MAX_COLUMNS) return distinct.sort((a, b) => a - b).map((total) => [total, total]);
  const width = isWhole ? Math.ceil((high - low + 1) / MAX_COLUMNS) : high / MAX_COLUMNS - low / MAX_COLUMNS;
  const count = isWhole ? Math.ceil((high - low + 1) / width) : MAX_COLUMNS;
  return Array.from({ length: count }, (_, index) => {
    const from = low + index * width;
    return [from, index === count - 1 ? high : from + width - Number(isWhole)];
  });
}

/** One pass, as a distribution may have a great many totals. */
function chancesIn(ranges: [number, number][], { values, probabilities }: Distribution): Column["chances"] {
  let [next, passed] = [0, 0];
  const passWhile = (holds: (value: number) => boolean) => {
    let sum = 0;
    while (next < values.length && holds(values[next] ?? 0)) sum += probabilities[next++] ?? 0;
    passed += sum;
    return sum;
  };
  passWhile((value) => value < (ranges[0]?.[0] ?? 0));
  return ranges.map(([, to]) => {
    const atLeast = next < values.length ? Math.max(1 - passed, probabilities[next] ?? 0) : 0;
    const exactly = passWhile((value) => value <= to);
    return { exactly, atLeast, atMost: Math.min(passed, 1) };
  });
}
