// Exact odds beside icepool, and the time that the slowest notations take to answer or be refused.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DicewrightError, distribution, preview } from "dicewright";
import { attempt, fail, output, run } from "../../scripts/shell.js";
import { cache } from "../../scripts/tools.js";
import { compare, median, printTable } from "../measure.js";

const ICEPOOL = "2.1.3";
const BESIDE_ICEPOOL = ["100d6", "20d20kh10", "100d10kh50", "10d10!!kh5", "1000d6"];
const EVERYDAY = ["1d20+5", "2d20kh1+7", "4d6kh3", "8d6", "3d6!", "10d10>=8f1", "{1d8!,1d6!}kh1", "4d6!kh3"];
const HEAVY = ["5000d6", "300d100", "1d500000", "500d6dl1", "(1d50)d100", "30d6!kh15", "{10d6+10d8}dh1dl1"];
const OVER_BUDGET = ["5000d100", "1d999999999", "2000d20kh1000", "100d100*100d100", "(1d100)d100"];

/** A Python that has icepool, installed into the tool cache if need be. */
function python(): string {
  const folder = join(cache, `icepool-${ICEPOOL}`);
  const program = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  if (existsSync(program) && output(program, ["-c", "import icepool"]) !== undefined) return program;
  if (!attempt("python3", ["-m", "venv", folder])) fail("This suite needs Python 3 with its venv module.");
  run(program, ["-m", "pip", "install", "--quiet", `icepool==${ICEPOOL}`]);
  return program;
}

/** icepool remembers its answers, so each run has a process of its own. Starting that is not timed. */
function icepool(program: string, notation: string): { milliseconds: number; mean: number } {
  return JSON.parse(output(program, ["bench/icepool_odds.py", notation]) ?? fail(`icepool failed on ${notation}.`));
}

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

const program = python();
printTable(
  `Exact odds in ms, beside icepool ${ICEPOOL}. Neither has a cache of answers.`,
  ["notation", "dicewright", "icepool", "times as fast"],
  BESIDE_ICEPOOL.map((notation) => {
    const ours = microseconds(() => distribution(notation)) / 1000;
    const runs = Array.from({ length: notation === "1000d6" ? 1 : 5 }, () => icepool(program, notation));
    if (runs.some(({ mean }) => Math.abs(mean - distribution(notation).mean) > 1e-9)) fail(`${notation} differs.`);
    const theirs = median(runs.map(({ milliseconds }) => milliseconds));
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
