// Gathers a distribution into as many rows as a chat message has room for.
import type { Distribution } from "dicewright";

export interface Bin {
  lowest: number;
  highest: number;
  chance: number;
  /** The chance of `lowest` or more. */
  atLeast: number;
}

const MAX_BINS = 21;
/** Where not every total fits, those that together have less chance than this at either end are left out. */
const TAIL = 0.0005;

export function binsOf({ values, probabilities, omitted, max }: Distribution): Bin[] {
  // What was omitted of an endless explosion lies above every listed total.
  let above = max === null ? omitted : 0;
  const all: Bin[] = [];
  for (let index = values.length - 1; index >= 0; index--) {
    const [value = 0, chance = 0] = [values[index], probabilities[index]];
    above += chance;
    all.push({ lowest: value, highest: value, chance, atLeast: Math.min(above, 1) });
  }
  all.reverse();
  if (all.length <= MAX_BINS) return all;

  const likely = all.filter(({ chance, atLeast }) => atLeast >= TAIL && 1 - atLeast + chance >= TAIL);
  const size = Math.ceil(likely.length / MAX_BINS);
  const bins: Bin[] = [];
  for (const [index, next] of likely.entries()) {
    const last = bins.at(-1);
    if (last && index % size) Object.assign(last, { highest: next.highest, chance: last.chance + next.chance });
    else bins.push(next);
  }
  return bins;
}
