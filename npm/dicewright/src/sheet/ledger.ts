import type { Listener } from "../../generated/sheet.js";
import { type Attributes, type Changes, type Pairs, put } from "./attributes.js";
import { unescaped, unpackedNames } from "./wire.js";

/**
 * A character's stored attributes on the JavaScript side, by the ids that its engine gave them.
 * With it no name crosses from wasm twice, and the engine can be dropped and built again.
 */
export class Ledger implements Listener {
  readonly #entries: ({ readonly name: string; value: string | number } | undefined)[] = [];
  #changes: Changes = {};
  /** Last first. */
  #newNames: string[] = [];
  #text = 0;

  constructor(pairs: Pairs, ids: Uint32Array) {
    // An array that is filled out of order would otherwise turn into a hash table.
    this.#reach(ids.reduce((highest, id) => Math.max(highest, id), 0));
    ids.forEach((id, index) => {
      const name = this.#entries[id]?.name ?? (pairs[2 * index] as string);
      const value = pairs[2 * index + 1] as string | number;
      this.#entries[id] = { name, value };
      this.#text += lengthOf(value);
    });
  }

  /** Roughly the bytes that the engine takes. */
  get weight(): number {
    return 30_000 + 150 * this.#entries.length + this.#text;
  }

  named(names: string): void {
    this.#newNames = unpackedNames(names).reverse();
  }

  changed(id: number, value: string | number): void {
    this.#reach(id);
    this.#entries[id] ??= { name: this.#newNames.pop() ?? "", value: "" };
    const entry = this.#entries[id];
    this.#text += lengthOf(value) - lengthOf(entry.value);
    entry.value = unescaped(value);
    put(this.#changes, entry.name, entry.value);
  }

  removed(id: number): void {
    this.#text -= lengthOf(this.#entries[id]?.value);
    this.#entries[id] = undefined;
  }

  /** What has changed since this was last asked. */
  takeChanges(): Changes {
    const changes = this.#changes;
    this.#changes = {};
    return changes;
  }

  attributes(): Attributes {
    const attributes: Attributes = {};
    for (const entry of this.#entries) if (entry) put(attributes, entry.name, entry.value);
    return attributes;
  }

  pairs(): Pairs {
    return this.#entries.flatMap((entry) => (entry ? [entry.name, entry.value] : []));
  }

  #reach(id: number): void {
    while (this.#entries.length <= id) this.#entries.push(undefined);
  }
}

function lengthOf(value: unknown): number {
  return typeof value === "string" ? value.length : 0;
}
