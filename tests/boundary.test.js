import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { entries, generated } from "../scripts/build/entries.js";

// crates/wasm/src/boundary.rs says why.
test.each(entries)("no export of $name gives a bare reference", ({ name }) => {
  const exports = readFileSync(join(generated, `${name}.d.ts`), "utf8").match(/readonly \w+: \(.*\) => .*;/g);
  expect(exports.filter((signature) => signature.endsWith("=> any;"))).toEqual([]);
});
