import { Catalog } from "dicewright/catalog";

const texts = import.meta.glob<string>("./fenmarch/*", { query: "?raw", import: "default", eager: true });

/** The campaign that was written for the page. */
export function loadSample(): Catalog {
  const files = Object.fromEntries(Object.entries(texts).map(([path, text]) => [path.slice("./".length), text]));
  return Catalog.load({ files, entry: "fenmarch/fenmarch.pcc" });
}
