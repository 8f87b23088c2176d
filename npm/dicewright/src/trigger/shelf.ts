// A chat log asks about the same few texts over and over. So each is read once into a slot of the wasm
// (`trigger/shelf.rs`), and matching it again passes nothing but numbers.
import type { TriggerMatch, TriggerReading, TriggerState } from "../../generated/dicewright.js";
import * as glue from "../../generated/dicewright.js";
import { plain } from "../runtime/plain.js";

const SLOTS = 1024;

/** Longer texts are rarely repeated, and would let the shelf hold megabytes. They share one more slot. */
const MAX_TEXT_LENGTH = 512;

const shelf = new Map<string, { slot: number; locale: string; reading: TriggerReading }>();

export function match(text: string, state: TriggerState, locale: string): TriggerMatch {
  const facts = factsOf(state);
  let { slot, reading } = shelve(text, locale);
  let verdict: boolean | string;
  if (facts && !(facts.hasFlags && reading.flags.length + reading.targetFlags.length > 0)) {
    verdict = glue.matchShelvedNumbers(slot, facts.natural, facts.escalationDie, facts.critRange, facts.switches);
  } else {
    // The caller's getters run first, as they may match other texts and so take the slot.
    const copy = plain(state, "state");
    ({ slot, reading } = shelve(text, locale));
    verdict = glue.matchShelved(slot, copy);
  }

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

function shelve(text: string, locale: string) {
  if (text.length > MAX_TEXT_LENGTH) return { slot: SLOTS, reading: glue.shelveTrigger(SLOTS, text, locale) };
  let entry = shelf.get(text);
  if (entry?.locale !== locale) {
    if (!entry && shelf.size === SLOTS) shelf.clear();
    const slot = entry?.slot ?? shelf.size;
    entry = { slot, locale, reading: glue.shelveTrigger(slot, text, locale) };
    shelf.set(text, entry);
  }
  return entry;
}

/** A state as the numbers that cross, if it is a plain object with fields of the right types. */
function factsOf(state: TriggerState) {
  try {
    if (Object.getPrototypeOf(state) !== Object.prototype) return undefined;
    const { natural, escalationDie, critRange, hit, shield, crit, fumble, flags, targetFlags } = state;
    const isTyped =
      isWhole(natural) && isWhole(escalationDie) && isWhole(critRange) && isObject(flags) && isObject(targetFlags);
    const switches = bits(hit) | (bits(shield) << 2) | (bits(crit) << 4) | (bits(fumble) << 6);
    if (!isTyped || switches < 0) return undefined;
    return {
      natural: natural ?? Number.NaN,
      escalationDie: escalationDie ?? Number.NaN,
      critRange: critRange ?? Number.NaN,
      switches,
      hasFlags: flags !== undefined || targetFlags !== undefined,
    };
  } catch {
    return undefined;
  }
}

const isWhole = (value: unknown) => value === undefined || (typeof value === "number" && (value | 0) === value);
const isObject = (value: unknown) => value === undefined || typeof value === "object";

/** "Known" and the value, or every bit for what is no boolean. */
const bits = (value: unknown) => (value === undefined ? 0 : value === true ? 3 : value === false ? 1 : -1);
