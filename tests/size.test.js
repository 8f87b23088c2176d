import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { dist } from "../scripts/build/entries.js";
import { hasRustSource, wasmTools } from "../scripts/tools.js";

/** Kilobytes after brotli, for the wasm and for the script. Lower them as the files shrink. */
const BUDGETS = [
  ["dicewright", 120, 16],
  ["catalog", 112, 9],
  ["sheet", 77, 13],
];

// The budgets are those of the tuned build, which needs the standard library's source.
test.skipIf(!hasRustSource(wasmTools())).each(BUDGETS)("%s is within its budget", (entry, wasm, script) => {
  const size = (file) => brotliCompressSync(readFileSync(join(dist, file))).length / 1000;
  expect(size(`${entry}.wasm`)).toBeLessThanOrEqual(wasm);
  expect(size(`${entry}.js`)).toBeLessThanOrEqual(script);
});
