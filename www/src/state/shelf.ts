import { parsed } from "../lib/json.js";
import { randomText } from "../lib/random.js";
import { notify } from "../ui/notices.js";
import { type Guard, hasShape, isNumber } from "./fields.js";
import { readStored, store, storedKeys } from "./storage.js";

interface Stored<Value> {
  /** When it was last used, in milliseconds. */
  at: number;
  value: Value;
}

interface Entry<Value> extends Stored<Value> {
  key: string;
  json: string;
}

/**
 * Saved things of one kind, such as cards.
 *
 * Each has a storage key of its own, so that no tab writes over what another added. A thing is known by its content:
 * an edit replaces the very thing that it was made from, and is saved beside the others if the shelf has no such thing.
 * So an edit to a link's copy, or to an earlier state that Back brought up, can't destroy anything.
 */
export class Shelf<Value> {
  readonly #prefix: string;
  readonly #isStored: Guard<Stored<Value>>;
  readonly #entries = new Map<string, Entry<Value>>();

  constructor(kind: string, accepts: Guard<Value>) {
    this.#prefix = `dicewright.${kind}.`;
    this.#isStored = hasShape<Stored<Value>>({ at: isNumber, value: accepts });
  }

  /** The things, from the last used. */
  list(): Value[] {
    return [...this.#entries.values()].sort((a, b) => b.at - a.at).map(({ value }) => value);
  }

  has(value: Value): boolean {
    return this.#find(value) !== undefined;
  }

  /** Adds a thing, or marks it as the last used. Gives whether it will outlast the tab. */
  keep(value: Value): boolean {
    return this.replace(value, value);
  }

  replace(before: Value, after: Value): boolean {
    const at = Math.max(Date.now(), ...Array.from(this.#entries.values(), (entry) => entry.at + 1));
    return this.#write(this.#find(before)?.key ?? this.#prefix + randomText(), { at, value: after });
  }

  /** Gives the way back, which only adds, and so is safe however late it is taken. */
  remove(...values: Value[]): () => void {
    const removed = values.flatMap((value) => this.#find(value) ?? []);
    for (const { key } of removed) {
      this.#entries.delete(key);
      store(key, null);
    }
    return () => {
      for (const { key, at, value } of removed) this.#write(key, { at, value });
    };
  }

  /** Takes up what storage holds under some keys, or under all. Gives the things that were edited elsewhere. */
  reread(keys = [...storedKeys(), ...this.#entries.keys()]): { before: Value; after: Value }[] {
    return keys
      .filter((key) => key.startsWith(this.#prefix))
      .flatMap((key) => {
        const [before, after] = [this.#entries.get(key), this.#read(key)];
        if (after) this.#entries.set(key, after);
        else this.#entries.delete(key);
        return before && after && before.json !== after.json ? { before: before.value, after: after.value } : [];
      });
  }

  #find(value: Value): Entry<Value> | undefined {
    const json = JSON.stringify(value);
    return [...this.#entries.values()].find((entry) => entry.json === json);
  }

  #write(key: string, stored: Stored<Value>): boolean {
    this.#entries.set(key, { ...stored, key, json: JSON.stringify(stored.value) });
    return store(key, JSON.stringify(stored));
  }

  #read(key: string): Entry<Value> | undefined {
    const text = readStored(key);
    if (text === null) return undefined;
    const stored = parsed(text);
    if (this.#isStored(stored)) return { ...stored, key, json: JSON.stringify(stored.value) };
    if (store(key.replace(".", ".damaged."), text)) store(key, null);
    notify("Some saved work is damaged, and was set aside.");
    return undefined;
  }
}
