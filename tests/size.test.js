import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { dist } from "../scripts/build/entries.js";

/** Kilobytes after brotli, for the wasm and for the script. They catch accidents: raise one by what a feature needs. */
const BUDGETS = [
  ["dicewright", 300, 20],
  ["catalog", 250, 12],
  ["sheet", 200, 24],
];

test.each(BUDGETS)("%s is within its budget", (entry, wasm, script) => {
  const size = (file) => brotliCompressSync(readFileSync(join(dist, file))).length / 1000;
  expect(size(`${entry}.wasm`)).toBeLessThanOrEqual(wasm);
  expect(size(`${entry}.js`)).toBeLessThanOrEqual(script);
});
