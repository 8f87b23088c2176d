// Holds the catalog, so that a large campaign never freezes the page.
import init, { Catalog, type Character, type Kind } from "dicewright/catalog";
import { loadSample } from "../../campaign/sample.js";
import { expose } from "../../workers/expose.js";
import { type Folder, finderIn } from "./folder.js";

/** A visitor's own campaigns. */
export interface OwnData {
  folder: Folder;
  entry: string[];
}

let catalog: Catalog | undefined;
let loading = new AbortController();

const loaded = () => (catalog ??= loadSample());

const api = {
  /** Loads the visitor's campaigns, or else the sample. A later load stops an earlier one. */
  async load(own: OwnData | undefined, onProgress: (progress: unknown) => void) {
    loading.abort();
    loading = new AbortController();
    const { signal } = loading;
    const next = own
      ? await Catalog.loadAsync({ files: finderIn(own.folder), entry: own.entry, onProgress, signal })
      : loadSample();
    catalog?.free();
    catalog = next;
    const list = (kind: Kind) => next.list(kind);
    return {
      diagnostics: next.diagnostics,
      feats: next.list("ability", "FEAT"),
      races: list("race"),
      classes: list("class"),
      deities: list("deity"),
      alignments: list("alignment"),
    };
  },

  choose: ({ token, hero }: { token: string; hero: Character }) => loaded().choose(token, hero, { explain: true }),

  take: ({ feat, picks, hero }: { feat: string; picks: string[]; hero: Character }) =>
    loaded().take({ key: feat, kind: "ability", category: "FEAT" }, picks, hero),
};

export type CatalogApi = typeof api;

/** What the page needs to know of a catalog. */
export type Contents = Awaited<ReturnType<CatalogApi["load"]>>;

expose(api, init);
