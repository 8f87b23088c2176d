// The odds of a notation. The wasm answers with arrays of numbers (`odds/mod.rs`), which are named here.
import type { Distribution, Preview } from "../../generated/dicewright.js";
import * as core from "../../generated/dicewright.js";
import { callWithNotation } from "../dice/host.js";
import type { NotationOptions } from "../dice/options.js";

/** The chance of each degree of a `vs`, at the index that a result's `degree` has. */
export type DegreeChances = [criticalFailure: number, failure: number, success: number, criticalSuccess: number];

/** How many numbers come before a distribution's values. */
const HEAD = 5;

/** Every total of a notation with its exact chance. Throws if any roll of it could fail, or if it is over budget. */
export function distribution(notation: string, options?: NotationOptions): Distribution {
  const numbers = callWithNotation(core.distribution, notation, options);
  const [min, max, mean = 0, stdDev = 0, omitted = 0] = numbers;
  const count = (numbers.length - HEAD) / 2;
  const [values, probabilities] = [list(numbers, HEAD, count), list(numbers, HEAD + count, count)];
  return { min: end(min), max: end(max), mean, stdDev, values, probabilities, omitted };
}

/** A notation's least, greatest and average total. It answers for sums far too large for {@link distribution}. */
export function preview(notation: string, options?: NotationOptions): Preview {
  const [min, max, average = 0] = callWithNotation(core.preview, notation, options);
  return { min: end(min), max: end(max), average };
}

/** The chance of each degree of a notation's `vs`, natural 20s and 1s included, or `undefined` if it has none. */
export function degreeChances(notation: string, options?: NotationOptions): DegreeChances | undefined {
  const chances = callWithNotation(core.degreeChances, notation, options);
  return chances.length > 0 ? (Array.from(chances, (chance) => Math.min(chance, 1)) as DegreeChances) : undefined;
}

const end = (value = Number.NaN) => (Number.isNaN(value) ? null : value);

/** Many times as fast as `Array.from`, which goes through an iterator. */
function list(numbers: Float64Array, start: number, count: number): number[] {
  const copy = new Array<number>(count);
  for (let index = 0; index < count; index++) copy[index] = numbers[start + index] as number;
  return copy;
}
