import {
  type AbilityCategory,
  type Built,
  type CatalogObject,
  type Character,
  type Choice,
  type ChoiceOption,
  type Choices,
  type ChooseOptions,
  type ChooseToken,
  type Description,
  type Explanation,
  type GroupMember,
  type Kind,
  nearMiss,
  type ObjectName,
  parseChoose as parse,
  type SavedCharacter,
  type Slot,
  type Taken,
} from "../../generated/catalog.js";
import { type Diagnostic, invalidOption, requireText } from "../runtime/error.js";
import { misspelt, warnOfMisspelt } from "../runtime/misspelt.js";
import { plain } from "../runtime/plain.js";
import { savedBytes } from "./campaigns.js";
import { type AsyncCatalogSource, fetching, loadInRounds, type RemoteCatalogSource } from "./download.js";
import { type CatalogSource, type FileContent, textsOf } from "./files.js";
import { Handle } from "./handle.js";
import { overlay } from "./overlay.js";
import { wasm } from "./wasm.js";

const SOURCE_FIELDS = ["entry", "files", "roots", "system"];
const CHOOSE_OPTIONS = ["spellLists", "explain"];
const LEVEL_OPTIONS = ["hpRoll"];

/** Parses a CHOOSE token, with or without its `CHOOSE:`. Throws if it is malformed. */
export function parseChoose(token: string): ChooseToken {
  requireText(token, "token");
  return wasm.call(() => parse(token));
}

/** The objects of one or more PCGen campaigns. */
export class Catalog {
  /** What is wrong with the data, each with its file and line. None of it stops a load. */
  readonly diagnostics: Diagnostic[];
  /** The game mode whose rules were read from `system`. Without one, ordinary d20 rules are assumed. */
  readonly gameMode: string | undefined;
  readonly #handle: Handle;

  private constructor(source: CatalogSource) {
    this.#handle = new Handle(source);
    const slips = misspelt(source, SOURCE_FIELDS, nearMiss);
    this.diagnostics = [...slips, ...this.#handle.call((raw) => raw.diagnostics())];
    this.gameMode = this.#handle.call((raw) => raw.gameMode());
  }

  /** Loads campaigns from files that are at hand. */
  static load(source: CatalogSource): Catalog {
    return new Catalog(source);
  }

  /** Loads campaigns from files that take a while to read, such as those of a visitor's folder. */
  static loadAsync(source: AsyncCatalogSource): Promise<Catalog> {
    return loadInRounds(source, Catalog.load);
  }

  /** Loads campaigns from a web server, fetching only the files that a catalog needs. */
  static async fetch(source: RemoteCatalogSource): Promise<Catalog> {
    return Catalog.loadAsync(fetching(source));
  }

  /** The objects of a kind, in the order that the data declares them. A category narrows abilities. */
  list(kind: Kind, category?: string): CatalogObject[] {
    const scope = scopeOf(kind, category);
    return this.#handle.call((raw) => raw.list(scope));
  }

  /** The objects of a kind that a grouping, such as `GROUP=Blades`, names. */
  group(kind: Kind, grouping: string, category?: string): GroupMember[] {
    const scope = scopeOf(kind, category);
    requireText(grouping, "grouping");
    return this.#handle.call((raw) => raw.group(scope, grouping));
  }

  /** What a character may pick, by a CHOOSE token or by the key or name of an object that has one. */
  choose(subject: string | ObjectName, character?: Character, options?: ChooseOptions): Choice {
    const given = typeof subject === "string" ? subject : nameOf(subject);
    const [snapshot, settings] = [record(character, "character"), record(options, "options")];
    const choice = this.#handle.call((raw) => raw.choose(given, snapshot, settings));
    choice.diagnostics.push(...misspelt(settings, CHOOSE_OPTIONS, nearMiss));
    return choice;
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
    const taken = this.#handle.call((raw) => raw.take(name, texts, snapshot, settings));
    return { ...taken, character: overlay(character, taken.character) as Own };
  }

  /** The choices in a `.pcg` file. What the catalog lacks is kept, and a line that can't be read is left out. */
  readCharacter(pcg: FileContent): SavedCharacter {
    const bytes = savedBytes(pcg);
    return this.#handle.call((raw) => raw.readCharacter(bytes));
  }

  /** Applies the data to a player's choices, and works out the character. */
  build(choices?: Choices): Built {
    const given = record(choices, "choices");
    return this.#handle.call((raw) => raw.build(given));
  }

  /** What a value is made of, down to file and line. `path` is its path in `values`, such as `saves.Will`. */
  explain(choices: Choices, path: string): Explanation {
    const given = record(choices, "choices");
    requireText(path, "path");
    return this.#handle.call((raw) => raw.explain(given, path));
  }

  /** What a slot offers; as `excluded`, what it would offer but for prerequisites. */
  options(choices: Choices, slot: Slot): Choice & { excluded: ChoiceOption[] } {
    const [given, asked] = [record(choices, "choices"), record(slot, "slot")];
    return this.#handle.call((raw) => raw.options(given, asked));
  }

  /** New choices, with one more pick in a slot. `picks` are those from the CHOOSE of what is picked. */
  pick(choices: Choices, slot: Slot, key: string, picks: string | readonly string[] = []): Choices {
    const [given, filled, texts] = [record(choices, "choices"), record(slot, "slot"), textsOf(picks, "picks")];
    requireText(key, "key");
    return this.#handle.call((raw) => raw.pick(given, filled, key, texts));
  }

  /** New choices, without a pick. Of an ability, only these `picks` go if any are given, and else all of it. */
  unpick(choices: Choices, slot: Slot, key: string, picks: string | readonly string[] = []): Choices {
    const [given, emptied, texts] = [record(choices, "choices"), record(slot, "slot"), textsOf(picks, "picks")];
    requireText(key, "key");
    return this.#handle.call((raw) => raw.unpick(given, emptied, key, texts));
  }

  /** New choices, with one more level in a class. */
  levelUp(choices: Choices, classKey: string, options?: { hpRoll?: number }): Choices {
    const [given, settings] = [record(choices, "choices"), record(options, "options")];
    requireText(classKey, "classKey");
    return this.#handle.call((raw) => {
      warnOfMisspelt(settings, LEVEL_OPTIONS, nearMiss);
      return raw.levelUp(given, classKey, settings?.hpRoll);
    });
  }

  /** New choices, without their last level. */
  levelDown(choices: Choices): Choices {
    const given = record(choices, "choices");
    return this.#handle.call((raw) => raw.levelDown(given));
  }

  /** An object's data. With choices, the figures in its description are filled in. */
  describe(object: string | ObjectName, choices?: Choices): Description {
    const [name, given] = [nameOf(object), record(choices, "choices")];
    return this.#handle.call((raw) => raw.describe(name, given));
  }

  /** The ability categories, in the order that the data declares them. */
  categories(): AbilityCategory[] {
    return this.#handle.call((raw) => raw.categories());
  }

  /** A prerequisite, such as `PRESTAT:1,STR=13`, in plain English. */
  inWords(prerequisite: string): string {
    requireText(prerequisite, "prerequisite");
    return this.#handle.call((raw) => raw.inWords(prerequisite));
  }

  /** Gives the catalog's memory back now. Otherwise that happens when it is garbage collected. */
  free(): void {
    this.#handle.free();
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
