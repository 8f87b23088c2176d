import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { dist } from "../scripts/build/entries.js";

/** Kilobytes after brotli. They catch accidents: raise one by what a feature needs. */
const BUDGETS = {
  "dicewright.wasm": 600,
  "dicewright.js": 20,
  "catalog.wasm": 560,
  "catalog.js": 12,
  "sheet.wasm": 345,
  "sheet.js": 30,
  "view.js": 20,
  "elements.js": 42,
  "elements.worker.js": 12,
};

test.each(Object.entries(BUDGETS))("%s is within its budget", (file, budget) => {
  expect(brotliCompressSync(readFileSync(join(dist, file))).length / 1000).toBeLessThanOrEqual(budget);
});
