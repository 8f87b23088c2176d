// Exact odds beside icepool, and the time that the slowest notations take to answer or be refused.
import { DicewrightError, distribution, preview } from "dicewright";
import { fail } from "../../scripts/shell.js";
import { ICEPOOL, icepool } from "../icepool.js";
import { compare, printTable } from "../measure.js";

const BESIDE_ICEPOOL = ["100d6", "20d20kh10", "100d10kh50", "10d10!!kh5", "1000d6"];
const EVERYDAY = ["1d20+5", "2d20kh1+7", "4d6kh3", "8d6", "3d6!", "10d10>=8f1", "{1d8!,1d6!}kh1", "4d6!kh3"];
const HEAVY = [
  "5000d6",
  "300d100",
  "1d500000",
  "500d6dl1",
  "(1d100)d100",
  "(1d6!)d6!",
  "30d6!kh15",
  "{10d6+10d8}dh1dl1",
];
const OVER_BUDGET = ["5000d100", "1d999999999", "2000d20kh1000", "100d100*100d100", "(1d6!)d(1d6!)"];

const microseconds = (task: () => unknown) => compare({ task }).task;

function once(notation: string): [number, string] {
  const start = performance.now();
  try {
    const { length } = distribution(notation).values;
    return [performance.now() - start, `${length} totals`];
  } catch (error) {
    if (!(error instanceof DicewrightError)) throw error;
    return [performance.now() - start, error.code];
  }
}

printTable(
  `Exact odds in ms, beside icepool ${ICEPOOL}. Neither has a cache of answers.`,
  ["notation", "dicewright", "icepool", "times as fast"],
  BESIDE_ICEPOOL.map((notation) => {
    const ours = microseconds(() => distribution(notation)) / 1000;
    const { milliseconds: theirs, answer } = icepool(notation, notation === "1000d6" ? 1 : 5);
    if (Math.abs(answer - distribution(notation).mean) > 1e-9) fail(`${notation} differs.`);
    return [notation, ours, theirs, theirs / ours];
  }),
);

printTable(
  "Everyday notations, in µs",
  ["notation", "distribution", "preview"],
  EVERYDAY.map((notation) => [notation, ...[distribution, preview].map((ask) => microseconds(() => ask(notation)))]),
);

printTable(
  "Near the budget and past it, in ms",
  ["notation", "time", "answer"],
  [...HEAVY, ...OVER_BUDGET].map((notation) => [notation, ...once(notation)]),
);
