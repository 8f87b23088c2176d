// Timing and tables for the benchmark suites. It has no imports, so it runs in a browser too.

const ROUNDS = 15;
const ROUND_MS = 20;

/** Holds each result, so that the compiler can't drop the work that made it. */
export let sink: unknown;

/**
 * Microseconds a call of each task: the median of 15 rounds of at least 20 ms, after a warm-up.
 * The tasks take turns within each round, so that a slow spell of the machine hits all alike.
 */
export function compare<Name extends string>(tasks: Record<Name, () => unknown>): Record<Name, number> {
  const runs = Object.entries<() => unknown>(tasks).map(([name, task]) => {
    let calls = 1;
    for (let warmUps = 0; warmUps < 3; warmUps++) while (time(task, calls) < ROUND_MS) calls *= 2;
    return { name, task, calls, samples: [] as number[] };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { task, calls, samples } of runs) samples.push((time(task, calls) * 1000) / calls);
  }
  return Object.fromEntries(runs.map(({ name, samples }) => [name, median(samples)])) as Record<Name, number>;
}

function time(task: () => unknown, calls: number): number {
  const start = performance.now();
  for (let call = 0; call < calls; call++) sink = task();
  return performance.now() - start;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Prints a Markdown table, with numbers to three significant digits. */
export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const cell = (value: string | number) => (typeof value === "number" ? `${Number(value.toPrecision(3))}` : value);
  const lines = [header, header.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}
