import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { dist, entries } from "../../scripts/build/entries.js";
import { printTable } from "../measure.js";

const sizes = (file: string) => {
  const bytes = readFileSync(join(dist, file));
  return [bytes, brotliCompressSync(bytes)].map(({ length }) => (length / 1000).toFixed(1));
};

printTable(
  "Size in kB (1,000 bytes), with brotli at quality 11",
  ["entry", "wasm", "wasm, brotli", "script", "script, brotli"],
  [
    ...entries.map(({ name }) => [name, ...sizes(`${name}.wasm`), ...sizes(`${name}.js`)]),
    ...["view", "elements", "elements.worker"].map((name) => [name, "", "", ...sizes(`${name}.js`)]),
  ],
);
