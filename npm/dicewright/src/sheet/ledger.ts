import type { Listener } from "../../generated/sheet.js";
import { type Attributes, type Changes, type Pairs, put } from "./attributes.js";
import { unescaped, unpackedNames } from "./wire.js";

interface Entry {
  readonly id: number;
  readonly name: string;
  readonly value: string | number;
  /** Rises with the time at which the attribute was first stored. */
  readonly order: number;
}

/** Roughly the bytes that an engine takes for each attribute, with the cells that are never stored. */
const ATTRIBUTE_BYTES = 400;

/**
 * A character's stored attributes on the JavaScript side, by the ids that its engine gave them.
 * With it no name crosses from wasm twice, and the engine can be dropped and built again.
 */
export class Ledger {
  readonly #entries: (Entry | undefined)[] = [];
  #stored = 0;
  /** Roughly the bytes that the engine takes. */
  weight = 60_000;

  constructor(pairs: Pairs, ids: Uint32Array) {
    ids.forEach((id, index) => {
      const { name, order } = this.#entries[id] ?? { name: pairs[2 * index] as string, order: this.nextOrder() };
      const value = pairs[2 * index + 1] as string | number;
      // An array that is filled out of order would otherwise turn into a hash table.
      while (this.#entries.length < id) this.#entries.push(undefined);
      this.#entries[id] = { id, name, value, order };
      this.weight += weightOf(value);
    });
  }

  entry(id: number): Entry | undefined {
    return this.#entries[id];
  }

  nextOrder(): number {
    return this.#stored++;
  }

  /** Takes in a draft. It calls nothing, so it can't run out of stack halfway. */
  commit({ removedIds, entries, weight }: Draft): void {
    const own = this.#entries;
    for (let index = 0; index < removedIds.length; index++) own[removedIds[index] as number] = undefined;
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index] as Entry;
      while (own.length < entry.id) own[own.length] = undefined;
      own[entry.id] = entry;
    }
    this.weight += weight;
  }

  attributes(): Attributes {
    const attributes: Attributes = {};
    for (const entry of this.#entries) if (entry) put(attributes, entry.name, entry.value);
    return attributes;
  }

  /** In the order that they were first stored, since a row is spelled as in its first attribute. */
  pairs(): Pairs {
    const entries = this.#entries.filter((entry) => entry !== undefined);
    return entries.sort((one, other) => one.order - other.order).flatMap(({ name, value }) => [name, value]);
  }
}

/** What one call changed. It is kept apart until the call is over, so that one that is cut short changes nothing. */
export class Draft implements Listener {
  readonly changes: Changes = {};
  readonly entries: Entry[] = [];
  readonly removedIds: number[] = [];
  /** What it adds to the ledger's. */
  weight = 0;
  readonly #ledger: Ledger;
  /** Last first. */
  #newNames: string[] = [];

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  named(names: string): void {
    this.#newNames = unpackedNames(names).reverse();
  }

  changed(id: number, sent: string | number): void {
    const old = this.#ledger.entry(id);
    const name = old?.name ?? this.#newNames.pop() ?? "";
    const value = unescaped(sent);
    this.entries.push({ id, name, value, order: old?.order ?? this.#ledger.nextOrder() });
    this.weight += weightOf(value) - weightOf(old?.value);
    put(this.changes, name, value);
  }

  removed(id: number): void {
    this.removedIds.push(id);
    this.weight -= weightOf(this.#ledger.entry(id)?.value);
  }
}

function weightOf(value: string | number | undefined): number {
  return value === undefined ? 0 : ATTRIBUTE_BYTES + (typeof value === "string" ? value.length : 0);
}
