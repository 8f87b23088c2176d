import type { Listener } from "../../generated/sheet.js";
import { type Attributes, type Changes, type Pairs, put } from "./attributes.js";
import { unescaped } from "./wire.js";

interface Entry {
  readonly id: number;
  readonly name: string;
  readonly value: string | number;
}

/** Roughly the bytes that an engine takes for each attribute, with the cells that are never stored. */
const ATTRIBUTE_BYTES = 400;

/**
 * A character's stored attributes on the JavaScript side, by the ids that its engine gave them.
 * With it no name crosses from wasm twice, and the engine can be dropped and built again.
 */
export class Ledger {
  /** In the order that they were first stored. An engine spells a row as its first attribute does. */
  readonly #entries = new Map<number, Entry>();
  /** Roughly the bytes that the engine takes. */
  weight = 60_000;

  constructor(pairs: Pairs, ids: Uint32Array) {
    pairs.forEach(([name, value], index) => {
      const id = ids[index] as number;
      this.#entries.set(id, { id, name: this.#entries.get(id)?.name ?? name, value });
      this.weight += weightOf(value);
    });
  }

  entry(id: number): Entry | undefined {
    return this.#entries.get(id);
  }

  /** Takes in a draft. It needs less stack than making the draft did, so it can't run out halfway. */
  commit({ removedIds, entries, weight }: Draft): void {
    for (const id of removedIds) this.#entries.delete(id);
    for (const entry of entries) this.#entries.set(entry.id, entry);
    this.weight += weight;
  }

  attributes(): Attributes {
    const attributes: Attributes = {};
    for (const { name, value } of this.#entries.values()) put(attributes, name, value);
    return attributes;
  }

  pairs(): Pairs {
    return [...this.#entries.values()].map(({ name, value }) => [name, value]);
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
    this.#newNames = (JSON.parse(names) as string[]).reverse();
  }

  changed(id: number, sent: string | number): void {
    const old = this.#ledger.entry(id);
    const name = old?.name ?? unescaped(this.#newNames.pop() ?? "");
    const value = unescaped(sent);
    this.entries.push({ id, name, value });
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
