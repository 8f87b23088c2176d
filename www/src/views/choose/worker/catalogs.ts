// The visitor's folder, and the one catalog that is loaded from it.
import { type Campaign, Catalog, listCampaigns, type Progress } from "dicewright/catalog";
import { loadSample } from "../../../campaign/sample.js";
import { type Folder, finderIn, type Picked, readFolder } from "./folder.js";

let folder: Folder | undefined;
let current: { key: string; catalog: Promise<Catalog>; loading: AbortController } | undefined;

/** Takes up a folder, and gives its campaigns. One without any is refused, and the last stays. */
export async function openFolder(picked: Picked): Promise<{ name: string; campaigns: Campaign[]; hasSystem: boolean }> {
  const next = readFolder(picked);
  const files = [...next.data].filter(([path]) => /\.pcc$/i.test(path));
  if (files.length === 0) throw new Error("That folder has no `.pcc` file. Pick PCGen’s folder, or a campaign’s own.");
  const read = files.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())] as const);
  const campaigns = listCampaigns(new Map(await Promise.all(read)));
  folder = next;
  drop();
  return { name: next.name, campaigns, hasSystem: next.system.size > 0 };
}

/** The catalog of some campaigns, or of the sample if there are none. It takes the place of any other. */
export function catalogOf(campaigns: string[], onProgress?: (progress: Progress) => void): Promise<Catalog> {
  const key = JSON.stringify(campaigns);
  if (current?.key !== key) {
    drop();
    const loading = new AbortController();
    current = { key, loading, catalog: load(campaigns, loading.signal, onProgress) };
  }
  return current.catalog;
}

async function load(entry: string[], signal: AbortSignal, onProgress?: (progress: Progress) => void) {
  if (entry.length === 0) return loadSample();
  if (!folder) throw new Error("Open your PCGen folder first.");
  const { name, data, system } = folder;
  const files = { files: finderIn(data, name), system: system.size ? finderIn(system, name) : undefined };
  return Catalog.loadAsync({ ...files, entry, onProgress, signal });
}

function drop(): void {
  current?.loading.abort();
  // Whoever asked for a load that fails has heard of it.
  current?.catalog.then(
    (catalog) => catalog.free(),
    () => {},
  );
  current = undefined;
}
