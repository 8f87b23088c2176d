import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";

/** A path in the corpus of real data, which lies beside the checkout and is no part of it. */
export const corpusPath = (path = "") => join(root, "../shared/corpus", path);

/** Corpus tests are `describe.skipIf(!hasCorpus)`. */
export const hasCorpus = existsSync(corpusPath());

/** The objects of a JSON Lines file, or none where there is no corpus. */
export function corpusLines(path) {
  if (!hasCorpus) return [];
  return readFileSync(corpusPath(path), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
