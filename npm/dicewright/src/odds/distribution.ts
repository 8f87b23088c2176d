// The odds of a notation.
import type { DegreeChances, Distribution, Preview } from "../../generated/dicewright.js";
import * as core from "../../generated/dicewright.js";
import { callWithNotation } from "../dice/host.js";
import type { NotationOptions } from "../dice/options.js";

/** Every total of a notation with its exact chance. Throws if any roll of it could fail, or if it is over budget. */
export function distribution(notation: string, options?: NotationOptions): Distribution {
  return callWithNotation(core.distribution, notation, options);
}

/** A notation's least, greatest and average total. It answers for sums far too large for {@link distribution}. */
export function preview(notation: string, options?: NotationOptions): Preview {
  return callWithNotation(core.preview, notation, options);
}

/** The chance of each degree of a notation's `vs`, natural 20s and 1s included, or `undefined` if it has none. */
export function degreeChances(notation: string, options?: NotationOptions): DegreeChances | undefined {
  return callWithNotation(core.degreeChances, notation, options);
}
