// Time and memory of dice at their limits, a tenth of the way there, and far past them.
import { evaluate, render, rollTotals, verify } from "dicewright";
import { median, printTable } from "../measure.js";

const limits = { maxDice: 1_000_000 };
const refusal = (notation: string) => {
  try {
    return evaluate(notation).total;
  } catch (error) {
    return (error as { code: string }).code;
  }
};

/** Milliseconds a call: the median of five, as some take seconds. */
function time(task: () => unknown): number {
  const once = () => {
    const start = performance.now();
    task();
    return performance.now() - start;
  };
  return median(Array.from({ length: 5 }, once));
}

/** Megabytes of JavaScript heap that a result holds. */
function heldBy(make: () => unknown): number {
  globalThis.gc?.();
  const before = process.memoryUsage().heapUsed;
  const held = [make()];
  globalThis.gc?.();
  return (held.length * (process.memoryUsage().heapUsed - before)) / 1e6;
}

const JOBS: [string, number, (size: number) => string][] = [
  ["terms in a sum", 2990, (size) => `${"1d6+".repeat(size)}1`],
  ["nested parentheses", 120, (size) => `${"(".repeat(size)}1d6${")".repeat(size)}`],
  ["modifiers on 10,000 dice", 120, (size) => `10000d6${"min2".repeat(size)}`],
  ["rerolls of 10,000 dice", 120, (size) => `10000d6${"ro7".repeat(size)}`],
  ["members of a kept group", 10_000, (size) => `{${"1d6,".repeat(size)}1}kh9`],
  ["dice, half of them kept", 1_000_000, (size) => `${size}d100kh${size / 2}`],
];

printTable(
  "Rolling just below each limit",
  [
    "size",
    "ms",
    "times a tenth",
    "ms for the total alone",
    "times a tenth",
    "ms to render",
    "ms to verify",
    "MB of result",
  ],
  JOBS.map(([name, size, make]) => {
    const [small, large] = [make(size / 10), make(size)];
    const growth = (task: (notation: string) => unknown) => {
      const [tenth, all] = [time(() => task(small)), time(() => task(large))];
      return [all, all / tenth];
    };
    const roll = (notation: string) => evaluate(notation, { limits });
    const result = roll(large);
    const times = [...growth(roll), ...growth((notation) => rollTotals(notation, 1, { limits }))];
    return [
      `${size} ${name}`,
      ...times,
      time(() => render(result, "text")),
      time(() => verify(result)),
      heldBy(() => roll(large)),
    ];
  }),
);

const PAST = {
  "5 MB of (": "(".repeat(5e6),
  "5 MB of -": "-".repeat(5e6),
  "5 MB of 1d6+": "1d6+".repeat(1.25e6),
  "5 MB of kh3": `4d6${"kh3".repeat(1.7e6)}`,
  "49 kB of (": "(".repeat(49_000),
  "999999999d999999999": "999999999d999999999",
};

printTable(
  "Refusing what is past them",
  ["notation", "code", "ms"],
  Object.entries(PAST).map(([name, text]) => [name, refusal(text), time(() => refusal(text))]),
);
