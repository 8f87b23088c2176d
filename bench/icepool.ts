// Runs the cases of `icepool_odds.py`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, output, run } from "../scripts/shell.js";
import { cache } from "../scripts/tools.js";
import { median } from "./measure.js";

export const ICEPOOL = "2.1.3";

/** How long icepool took, and one figure of what it found, to check against. */
interface Timing {
  milliseconds: number;
  answer: number;
}

/** The median of some runs. icepool remembers its answers, so each has a process of its own. Starting that is not timed. */
export function icepool(name: string, runs: number): Timing {
  const program = python();
  const once = (): Timing =>
    JSON.parse(output(program, ["bench/icepool_odds.py", name]) ?? fail(`icepool failed on ${name}.`));
  const timings = Array.from({ length: runs }, once);
  return {
    milliseconds: median(timings.map(({ milliseconds }) => milliseconds)),
    answer: median(timings.map(({ answer }) => answer)),
  };
}

/** A Python that has icepool, installed into the tool cache if need be. */
function python(): string {
  const folder = join(cache, `icepool-${ICEPOOL}`);
  const program = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
  if (existsSync(program) && output(program, ["-c", "import icepool"]) !== undefined) return program;
  if (!attempt("python3", ["-m", "venv", folder])) fail("This suite needs Python 3 with its venv module.");
  run(program, ["-m", "pip", "install", "--quiet", `icepool==${ICEPOOL}`]);
  return program;
}
