import {
  type CatalogObject,
  type Character,
  type Choice,
  type ChooseOptions,
  type ChooseToken,
  type GroupMember,
  type Kind,
  type ObjectName,
  parseChoose as parse,
  RawCatalog,
  type Taken,
} from "../../generated/catalog.js";
import { type Diagnostic, DicewrightError, invalidOption, requireText } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";
import { type AsyncCatalogSource, fetching, loadInRounds, type RemoteCatalogSource } from "./download.js";
import { type CatalogSource, fieldsOf, Reader, textsOf } from "./files.js";
import { unpack } from "./options.js";
import { overlay } from "./overlay.js";
import { wasm } from "./wasm.js";

/** Parses a CHOOSE token, with or without its `CHOOSE:`. Throws if it is malformed. */
export function parseChoose(token: string): ChooseToken {
  requireText(token, "token");
  return wasm.call(() => parse(token));
}

/** The objects of one or more PCGen campaigns. */
export class Catalog {
  /** What is wrong with the data, each with its file and line. None of it stops a load. */
  readonly diagnostics: Diagnostic[];
  #raw: RawCatalog | undefined;

  private constructor(raw: RawCatalog) {
    this.#raw = raw;
    this.diagnostics = raw.diagnostics();
  }

  /** Loads campaigns from files that are at hand. */
  static load(source: CatalogSource): Catalog {
    const { files, entry, roots } = fieldsOf(source);
    const reader = new Reader(files);
    const catalog = wasm.call(() => new Catalog(new RawCatalog(entry, roots, reader.read)));
    if (reader.misfit === undefined) return catalog;
    catalog.free();
    const message = `the file \`${reader.misfit}\` is neither a string nor bytes`;
    const hint = "For files that arrive later, use `Catalog.loadAsync`.";
    throw new DicewrightError({ code: "INVALID_OPTION", message, hint });
  }

  /** Loads campaigns from files that take a while to read, such as those of a visitor's folder. */
  static loadAsync(source: AsyncCatalogSource): Promise<Catalog> {
    return loadInRounds(source, Catalog.load);
  }

  /** Loads campaigns from a web server, fetching only the files that choosing needs. */
  static async fetch(source: RemoteCatalogSource): Promise<Catalog> {
    return Catalog.loadAsync(fetching(source));
  }

  /** The objects of a kind, in the order that the data declares them. A category narrows abilities. */
  list(kind: Kind, category?: string): CatalogObject[] {
    const scope = scopeOf(kind, category);
    return this.#call((raw) => raw.list(scope));
  }

  /** The objects of a kind that a grouping, such as `GROUP=Blades`, names. */
  group(kind: Kind, grouping: string, category?: string): GroupMember[] {
    const scope = scopeOf(kind, category);
    requireText(grouping, "grouping");
    return this.#call((raw) => raw.group(scope, grouping));
  }

  /** What a character may pick, by a CHOOSE token or by the key or name of an object that has one. */
  choose(subject: string | ObjectName, character?: Character, options?: ChooseOptions): Choice {
    const given = typeof subject === "string" ? subject : nameOf(subject);
    const [snapshot, settings] = [record(character, "character"), record(options, "options")];
    return unpack(this.#call((raw) => raw.choose(given, snapshot, settings)));
  }

  /** A new character that has the object, these picks from its CHOOSE, and what they grant. */
  take<Own extends Character = Character>(
    object: string | ObjectName,
    picks: string | readonly string[] = [],
    character?: Own,
    options?: Pick<ChooseOptions, "spellLists">,
  ): Taken & { character: Own } {
    const [name, texts] = [nameOf(object), textsOf(picks, "picks")];
    const [snapshot, settings] = [record(character, "character"), record(options, "options")];
    const taken = this.#call((raw) => raw.take(name, texts, snapshot, settings));
    return { ...taken, character: overlay(character, taken.character) as Own };
  }

  /** Gives the catalog's memory back now. Otherwise that happens when it is garbage collected. */
  free(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }

  #call<T>(run: (raw: RawCatalog) => T): T {
    const raw = this.#raw;
    if (!raw) throw new DicewrightError({ code: "CATALOG_FREED", message: "the catalog was used after `free()`" });
    return wasm.call(() => run(raw));
  }
}

function scopeOf(kind: Kind, category: string | undefined) {
  requireText(kind, "kind");
  return plain({ kind, category }, "category");
}

function nameOf(object: string | ObjectName): ObjectName {
  const name = typeof object === "string" ? { key: object } : plain(object, "object");
  if (typeof name?.key !== "string") throw invalidOption("expected a string, or an object with a `key`");
  return name;
}

/** A plain copy of an optional object. */
function record<T>(value: T, name: string): T {
  const copy = plain(value, name);
  if (Array.isArray(copy)) throw invalidOption(`\`${name}\` must be an object, not a list`);
  return copy;
}
