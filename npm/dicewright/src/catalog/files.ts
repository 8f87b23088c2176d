import type { Roots } from "../../generated/catalog.js";
import { invalidOption } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";

/** A file's text or bytes. Bytes may be UTF-8, Windows-1252 or UTF-16. */
export type FileContent = string | Uint8Array | ArrayBuffer;

/** Which campaigns to load. */
export interface Campaigns {
  /** The `.pcc` files. Every path is from the data root. */
  entry: string | readonly string[];
  /** Where `&/` and `$/` paths lead. */
  roots?: Roots;
}

/** The files of a folder by path, or a function that gives a path's file, and `undefined` if there is none. */
export type Folder =
  | Readonly<Record<string, FileContent>>
  | ReadonlyMap<string, FileContent>
  | ((path: string) => FileContent | undefined | null);

/** Campaigns whose files are at hand. */
export interface CatalogSource extends Campaigns {
  /** PCGen's data folder. */
  files: Folder;
  /** PCGen's system folder, which has the rules of each game mode. Without it, ordinary d20 rules are assumed. */
  system?: Folder | undefined;
}

/** Reads a source's fields, and refuses one that names no campaigns. */
export function fieldsOf<Source extends Campaigns>(source: Source): Source & { entry: string[] } {
  let fields: Source;
  try {
    fields = { ...source };
  } catch (error) {
    throw invalidOption("reading the source threw an error", error);
  }
  return { ...fields, entry: textsOf(fields.entry, "entry"), roots: plain(fields.roots, "roots") };
}

/** A string or a list of them, as a list. */
export function textsOf(value: unknown, name: string): string[] {
  const texts = typeof value === "string" ? [value] : plain(value, name);
  if (Array.isArray(texts) && texts.every((text) => typeof text === "string")) return texts;
  throw invalidOption(`\`${name}\` must be a string or a list of strings`);
}

/** The bytes of a file, or `undefined` if it is neither text nor bytes. */
export function bytesOf(found: unknown): Uint8Array | undefined {
  // An encoder from another realm, as in Jest, makes arrays that the wasm would not recognise.
  const file = typeof found === "string" ? new TextEncoder().encode(found) : found;
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (Object.prototype.toString.call(file) === "[object ArrayBuffer]") return new Uint8Array(file as ArrayBuffer);
  return undefined;
}

/** Reads a folder for the wasm, which must never see an exception. It keeps its answers, to give them again. */
export class Reader {
  readonly #find: (path: string) => unknown;
  readonly #answers = new Map<string, Uint8Array | string | undefined>();
  /** The first path whose file was neither text nor bytes. */
  misfit: string | undefined;

  constructor(folder: Folder, name: string) {
    if (typeof folder !== "function" && (typeof folder !== "object" || folder === null)) {
      throw invalidOption(`\`${name}\` must be an object of files by path, or a function of a path`);
    }
    this.#find = typeof folder === "function" ? folder : finderIn(folder);
  }

  /** A path's bytes, `undefined` if it has none, or why they can't be read. */
  readonly read = (path: string): Uint8Array | string | undefined => {
    if (!this.#answers.has(path)) this.#answers.set(path, this.#answer(path));
    return this.#answers.get(path);
  };

  #answer(path: string): Uint8Array | string | undefined {
    try {
      const found = this.#find(path);
      const bytes = bytesOf(found);
      // As one test: webpack 5.114 minifies a test for each of `undefined` and `null` here into its opposite.
      if (!bytes && found != null) this.misfit ??= path;
      return bytes;
    } catch (error) {
      const { code, message = error } = Object(error);
      return code === "ENOENT" ? undefined : typeof message === "string" ? message : "reading it threw";
    }
  }
}

/** Data written on Windows may spell a path in another case, or with backslashes. */
function finderIn(files: Readonly<Record<string, FileContent>> | ReadonlyMap<string, FileContent>) {
  const loosely = (path: string) =>
    path
      .replaceAll("\\", "/")
      .replace(/^\.?\//, "")
      .toLowerCase();
  const own = (path: string) =>
    files instanceof Map ? files.get(path) : Object.hasOwn(files, path) ? Reflect.get(files, path) : undefined;
  let spellings: Map<string, string> | undefined;
  return (path: string): unknown => {
    const exact = own(path);
    if (exact !== undefined) return exact;
    const paths = () => (files instanceof Map ? [...files.keys()] : Object.keys(files));
    spellings ??= new Map(paths().map((spelling) => [loosely(spelling), spelling]));
    return own(spellings.get(loosely(path)) ?? path);
  };
}
