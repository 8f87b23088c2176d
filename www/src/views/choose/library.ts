// The loaded campaign. It outlives the view, but not a reload, as a browser won't reopen a folder unasked.
import type { Diagnostic } from "dicewright";
import type { Progress } from "dicewright/catalog";
import { Background } from "../../workers/background.js";
import type { CatalogApi, Contents, OwnData } from "./catalog.worker.js";

export const worker = new Background<CatalogApi>(
  () => new Worker(new URL("./catalog.worker.ts", import.meta.url), { type: "module" }),
);

export const library: { own?: OwnData; contents: Contents } = {
  contents: { diagnostics: [], feats: [], races: [], classes: [], deities: [], alignments: [] },
};

/** Loads the visitor's campaigns, or else the sample. After a failure, which it returns, the last ones stay. */
export async function load(own?: OwnData, report?: (progress: Progress) => void): Promise<Diagnostic | undefined> {
  const { value, error } = await worker.call("load", own, report);
  if (value) Object.assign(library, { own, contents: value });
  return error;
}
