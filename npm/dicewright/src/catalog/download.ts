import { DicewrightError, invalidOption } from "../runtime/error.js";
import { type Campaigns, type CatalogSource, type FileContent, fieldsOf } from "./files.js";

/** As many requests as a browser makes to one host at a time. */
const PARALLEL_READS = 6;

/** How far a load has come. */
export interface Progress {
  /** The file that has just arrived, or has turned out to be missing. */
  path: string;
  /** Files done. */
  loaded: number;
  /** Files known so far. It grows as campaigns name more. */
  total: number;
}

interface Watched extends Campaigns {
  onProgress?: (progress: Progress) => void;
  /** Stops the load, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Gives a path's file, and `undefined` if there is none. A `File` or `Blob` will do. */
type AsyncFolder = (path: string) => Awaitable<FileContent | Blob | undefined | null>;

/** Campaigns whose files take a while to read. */
export interface AsyncCatalogSource extends Watched {
  /** PCGen's data folder. */
  files: AsyncFolder;
  /** PCGen's system folder. Without it, ordinary d20 rules are assumed. */
  system?: AsyncFolder | undefined;
}

/** Campaigns on a web server. */
export interface RemoteCatalogSource extends Watched {
  /** The address of the data root. */
  baseUrl: string | URL;
  /** The address of the system folder. Without it, ordinary d20 rules are assumed. */
  systemUrl?: string | URL | undefined;
}

type Awaitable<T> = T | Promise<T>;

/**
 * Only a campaign knows which files it needs. So this loads what has arrived, reads the files that the load asked for
 * in vain, and repeats until a load asks for nothing new: once for each level of includes.
 */
export async function loadInRounds<Loaded extends { free(): void }>(
  source: AsyncCatalogSource,
  load: (source: CatalogSource) => Loaded,
): Promise<Loaded> {
  const { files, system, onProgress, signal, ...campaigns } = fieldsOf(source);
  if (typeof files !== "function") throw invalidOption("`files` must be a function of a path");
  if (system && typeof system !== "function") throw invalidOption("`system` must be a function of a path");
  if (onProgress && typeof onProgress !== "function") throw invalidOption("`onProgress` must be a function");
  if (signal && typeof signal.throwIfAborted !== "function") throw invalidOption("`signal` must be an AbortSignal");
  let loaded = 0;
  let wanted: { path: string; read: () => Promise<unknown> }[] = [];
  const asArrived = (folder: AsyncFolder) => {
    const arrived = new Map<string, () => FileContent | undefined | null>();
    const want = (path: string) =>
      void wanted.push({ path, read: async () => arrived.set(path, await settled(() => folder(path))) });
    return (path: string) => (arrived.has(path) ? arrived.get(path)?.() : want(path));
  };
  const folders = { files: asArrived(files), system: system && asArrived(system) };
  for (;;) {
    signal?.throwIfAborted();
    wanted = [];
    const catalog = load({ ...campaigns, ...folders });
    if (wanted.length === 0) return catalog;
    catalog.free();

    const total = loaded + wanted.length;
    const queue = wanted.values();
    const readQueue = async () => {
      for (const { path, read } of queue) {
        await read();
        signal?.throwIfAborted();
        loaded++;
        onProgress?.({ path, loaded, total });
      }
    };
    await Promise.all(Array.from({ length: PARALLEL_READS }, readQueue));
  }
}

/** Waits for a file, and gives a function that repeats the outcome, so that a failure becomes a diagnostic. */
async function settled(read: () => ReturnType<AsyncFolder>) {
  try {
    const file = await read();
    const content = file instanceof Blob ? await file.arrayBuffer() : file;
    return () => content;
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

/** A source that fetches each file from under its base URL. */
export function fetching(source: RemoteCatalogSource): AsyncCatalogSource {
  const { baseUrl, systemUrl, ...rest } = fieldsOf(source);
  const under = (base: URL) => async (path: string) => {
    const address = new URL(path.split("/").map(encodeURIComponent).join("/"), base);
    const response = await fetch(address, { signal: rest.signal ?? null });
    if (response.ok) return response.arrayBuffer();
    await response.body?.cancel();
    if (response.status === 404 || response.status === 410) return undefined;
    throw new DicewrightError({ code: "UNREADABLE_FILE", message: `${address} answered ${response.status}` });
  };
  const system =
    systemUrl === undefined
      ? undefined
      : under(folderAt(systemUrl, "`systemUrl` must be the address of the system folder"));
  return { ...rest, files: under(folderAt(baseUrl, "`baseUrl` must be the address of the data root")), system };
}

function folderAt(address: string | URL, complaint: string): URL {
  try {
    const url = new URL(address instanceof URL ? address : address.trim(), globalThis.location?.href);
    if (!url.pathname.endsWith("/")) url.pathname += "/";
    return url;
  } catch (error) {
    throw invalidOption(complaint, error);
  }
}
