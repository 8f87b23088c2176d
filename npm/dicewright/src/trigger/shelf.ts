// A chat log asks about the same few texts over and over. So each is read once into a slot of the wasm
// (`trigger/shelf.rs`), and matching it again passes nothing but numbers.
import type { TriggerMatch, TriggerReading, TriggerState } from "../../generated/dicewright.js";
import * as glue from "../../generated/dicewright.js";
import { wasm } from "../wasm.js";
import { factsOf } from "./state.js";

const SLOTS = 1024;

/** Longer texts are rarely repeated, and would let the shelf hold megabytes. They share one more slot. */
const MAX_TEXT_LENGTH = 512;

interface Entry {
  readonly slot: number;
  readonly locale: string;
  readonly reading: TriggerReading;
}

const shelf = new Map<string, Entry>();

/** What each slot holds now. */
const slots: Entry[] = [];

wasm.onRestart(() => shelf.clear());

export function match(text: string, state: TriggerState, locale: string): TriggerMatch {
  let entry = shelve(text, locale);
  const facts = factsOf(state, "state", entry.reading.flags.length + entry.reading.targetFlags.length > 0);
  // The caller's getters may have matched other texts, and so taken the slot.
  if (slots[entry.slot] !== entry) entry = shelve(text, locale);
  const { slot, reading } = entry;
  const verdict = glue.matchShelved(slot, facts[0], facts[1], facts[2], facts[3], facts[4]);

  const { source, tag } = reading;
  const diagnostics = copyOfDiagnostics(reading);
  if (tag === undefined) return { outcome: "none", source, unknown: [], diagnostics };
  return typeof verdict === "string"
    ? { outcome: "partial", source, tag, unknown: verdict.split(" "), diagnostics }
    : { outcome: verdict ? "full" : "none", source, tag, unknown: [], diagnostics };
}

/** A reading that is the caller's own. */
export function read(text: string, locale: string): TriggerReading {
  const { reading } = shelve(text, locale);
  const lists = { flags: [...reading.flags], targetFlags: [...reading.targetFlags], unread: [...reading.unread] };
  return { ...reading, ...lists, diagnostics: copyOfDiagnostics(reading) };
}

function copyOfDiagnostics({ diagnostics }: TriggerReading) {
  return diagnostics.length === 0 ? [] : diagnostics.map((each) => ({ ...each, span: each.span && { ...each.span } }));
}

function shelve(text: string, locale: string): Entry {
  if (text.length > MAX_TEXT_LENGTH) return readInto(SLOTS, text, locale);
  let entry = shelf.get(text);
  if (entry?.locale !== locale) {
    if (!entry && shelf.size === SLOTS) shelf.clear();
    entry = readInto(entry?.slot ?? shelf.size, text, locale);
    shelf.set(text, entry);
  }
  return entry;
}

function readInto(slot: number, text: string, locale: string): Entry {
  slots[slot] = { slot, locale, reading: glue.shelveTrigger(slot, text, locale) };
  return slots[slot];
}
