// What people ask of a distribution. These need no wasm, so they work on one that a worker sent or a page stored.
import type { Distribution } from "../../generated/dicewright.js";
import { DicewrightError, invalidOption } from "../runtime/error.js";

/** How far a sum of chances may fall short of a fraction by rounding alone, as a share of it. */
const ROUNDING = 1e-12;

/** The chance of exactly `total`. */
export function chanceOf(odds: Distribution, total: number): number {
  return chanceBetween(odds, requireNumber(total, "total"), total);
}

/** The chance of `total` or more. */
export function chanceAtLeast(odds: Distribution, total: number): number {
  return chanceBetween(odds, requireNumber(total, "total"), Number.POSITIVE_INFINITY);
}

/** The chance of `total` or less. */
export function chanceAtMost(odds: Distribution, total: number): number {
  return chanceBetween(odds, Number.NEGATIVE_INFINITY, requireNumber(total, "total"));
}

/** How lucky a total was, from 0 to 1: the share of rolls that it beats, with a tie as half. */
export function luck(odds: Distribution, total: number): number {
  return chanceAtMost(odds, total) - chanceOf(odds, total) / 2;
}

/** The least listed total that `percent` in 100 rolls are at or below. 50 gives the median. */
export function percentile(odds: Distribution, percent: number): number {
  if (requireNumber(percent, "percent") < 0 || percent > 100) throw invalidOption("`percent` must be from 0 to 100");
  const wanted = percent === 100 ? Number.POSITIVE_INFINITY : (percent / 100) * (1 - ROUNDING);
  let [found, sum] = [Number.NaN, 0];
  forEachTotal(odds, (value, chance) => {
    if (sum === 0 || sum < wanted) found = value;
    sum += chance;
  });
  return found;
}

function chanceBetween(odds: Distribution, low: number, high: number): number {
  let [inside, all] = [0, 0];
  forEachTotal(odds, (value, chance) => {
    if (value >= low && value <= high) inside += chance;
    all += chance;
  });
  // As a share, so that a sure thing is exactly 1.
  return inside / all;
}

function forEachTotal(odds: Distribution, visit: (value: number, chance: number) => void): void {
  const refusal = (cause?: unknown) => invalidOption("`odds` must be what `distribution` gave", cause);
  try {
    const { values, probabilities } = odds;
    if (!(values.length > 0 && values.length === probabilities.length)) throw refusal();
    for (let index = 0; index < values.length; index++) {
      const [value, chance] = [values[index], probabilities[index]];
      if (typeof value !== "number" || typeof chance !== "number") throw refusal();
      visit(value, chance);
    }
  } catch (error) {
    throw error instanceof DicewrightError ? error : refusal(error);
  }
}

export function requireNumber(value: unknown, name: string): number {
  if (typeof value !== "number" || Number.isNaN(value)) throw invalidOption(`\`${name}\` must be a number`);
  return value;
}
