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

/** Campaigns whose files take a while to read. */
export interface AsyncCatalogSource extends Watched {
  /** Gives a path's file, and `undefined` if there is none. A `File` or `Blob` will do. */
  files: (path: string) => Awaitable<FileContent | Blob | undefined | null>;
}

/** Campaigns on a web server. */
export interface RemoteCatalogSource extends Watched {
  /** The address of the data root. */
  baseUrl: string | URL;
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
  const { files, onProgress, signal, ...campaigns } = fieldsOf(source);
  if (typeof files !== "function") throw invalidOption("`files` must be a function of a path");
  if (onProgress && typeof onProgress !== "function") throw invalidOption("`onProgress` must be a function");
  if (signal && typeof signal.throwIfAborted !== "function") throw invalidOption("`signal` must be an AbortSignal");
  const arrived = new Map<string, () => FileContent | undefined | null>();
  for (;;) {
    signal?.throwIfAborted();
    const wanted: string[] = [];
    const catalog = load({ ...campaigns, files: (path) => (arrived.get(path) ?? (() => void wanted.push(path)))() });
    if (wanted.length === 0) return catalog;
    catalog.free();

    const total = arrived.size + wanted.length;
    const queue = wanted.values();
    const readQueue = async () => {
      for (const path of queue) {
        arrived.set(path, await settled(() => files(path)));
        signal?.throwIfAborted();
        onProgress?.({ path, loaded: arrived.size, total });
      }
    };
    await Promise.all(Array.from({ length: PARALLEL_READS }, readQueue));
  }
}

/** Waits for a file, and gives a function that repeats the outcome, so that a failure becomes a diagnostic. */
async function settled(read: () => ReturnType<AsyncCatalogSource["files"]>) {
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
  const { baseUrl, ...rest } = fieldsOf(source);
  const base = folderAt(baseUrl);
  const files = async (path: string) => {
    const address = new URL(path.split("/").map(encodeURIComponent).join("/"), base);
    const response = await fetch(address, { signal: rest.signal ?? null });
    if (response.ok) return response.arrayBuffer();
    await response.body?.cancel();
    if (response.status === 404 || response.status === 410) return undefined;
    throw new DicewrightError({ code: "UNREADABLE_FILE", message: `${address} answered ${response.status}` });
  };
  return { ...rest, files };
}

function folderAt(address: string | URL): URL {
  try {
    const url = new URL(address instanceof URL ? address : address.trim(), globalThis.location?.href);
    if (!url.pathname.endsWith("/")) url.pathname += "/";
    return url;
  } catch (error) {
    throw invalidOption("`baseUrl` must be the address of the data root", error);
  }
}
