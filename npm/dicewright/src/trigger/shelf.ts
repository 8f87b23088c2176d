// The hot path of `matchTrigger`. A chat log asks about the same few texts over and over, so each is read
// once into a slot of the wasm (`trigger/shelf.rs`), and matching it again passes nothing but numbers.
import type { TriggerMatch, TriggerReading, TriggerState } from "../../generated/dicewright.js";
import * as glue from "../../generated/dicewright.js";

const SLOTS = 1024;

/** Longer texts are rarely repeated, and would let the shelf hold megabytes. */
const MAX_TEXT_LENGTH = 512;

const shelf = new Map<string, { slot: number; locale: string; reading: TriggerReading }>();

/**
 * The match, or `undefined` for what is left to the general path: a long text, a faulty tag, a tag that
 * looks up named flags which the state has, and a state that needs an error.
 */
export function matchShelved(text: string, state: TriggerState, locale: string): TriggerMatch | undefined {
  const facts = text.length <= MAX_TEXT_LENGTH && factsOf(state);
  if (!facts) return undefined;
  const { slot, reading } = shelve(text, locale);
  const { source, tag, flags, targetFlags, diagnostics } = reading;
  if (diagnostics.length > 0 || (facts.hasFlags && flags.length + targetFlags.length > 0)) return undefined;
  if (tag === undefined) return { outcome: "none", source, unknown: [], diagnostics: [] };

  const found = glue.matchShelved(slot, facts.natural, facts.escalationDie, facts.critRange, facts.switches);
  return typeof found === "string"
    ? { outcome: "partial", source, tag, unknown: found.split(" "), diagnostics: [] }
    : { outcome: found ? "full" : "none", source, tag, unknown: [], diagnostics: [] };
}

function shelve(text: string, locale: string) {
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
