import type {
  AlternativeVerdict,
  Diagnostic,
  TriggerMatch,
  TriggerReading,
  TriggerState,
  TriggerSuggestion,
} from "../../generated/dicewright.js";
import * as glue from "../../generated/dicewright.js";
import { requireText } from "../runtime/error.js";
import { wasm } from "../wasm.js";
import { fieldsOf, namesOf, stateOf } from "./fields.js";

export type {
  AlternativeVerdict,
  FlagVerdict,
  TriggerMatch,
  TriggerOutcome,
  TriggerReading,
  TriggerSource,
  TriggerState,
  TriggerStateOptions,
  TriggerSuggestion,
} from "../../generated/dicewright.js";
export { triggerState } from "./state.js";

export interface TriggerOptions {
  /**
   * A language tag such as `es` or `pt-BR`: the language of descriptions, and the first that prose is
   * tried in. The default, and the fallback for a language that has no table, is English.
   */
  locale?: string;
}

const OPTIONS = namesOf<TriggerOptions>({ locale: true });

/** Whether a roll fires a row, by the row's tag or else by its words. Never throws on a text. */
export function matchTrigger(text: string, state: TriggerState, options?: TriggerOptions): TriggerMatch {
  requireText(text, "text");
  return wasm.call(() => glue.matchTrigger(text, stateOf(state, "state"), localeOf(options)));
}

/** A text's tag and where it came from, whatever the roll. Never throws on a text. */
export function readTrigger(text: string, options?: TriggerOptions): TriggerReading {
  requireText(text, "text");
  return wasm.call(() => glue.readTrigger(text, localeOf(options)));
}

/** Why a row has its outcome: each flag of each alternative, judged and put in plain words. */
export function explainTrigger(text: string, state: TriggerState, options?: TriggerOptions): AlternativeVerdict[] {
  requireText(text, "text");
  return wasm.call(() => glue.explainTrigger(text, stateOf(state, "state"), localeOf(options)));
}

/** The possible readings of a text, best first. A text that is no trigger has none. */
export function suggestTriggers(text: string, options?: TriggerOptions): TriggerSuggestion[] {
  requireText(text, "text");
  return wasm.call(() => glue.suggestTriggers(text, localeOf(options)));
}

/** What is wrong with a text's tags, including that they disagree with its words. Never throws on a text. */
export function validateTrigger(text: string, options?: TriggerOptions): Diagnostic[] {
  requireText(text, "text");
  return wasm.call(() => glue.validateTrigger(text, localeOf(options)));
}

/** A tag, with or without braces, in plain words. Throws if it is malformed. */
export function describeTag(tag: string, options?: TriggerOptions): string {
  requireText(tag, "tag");
  return wasm.call(() => glue.describeTag(tag, localeOf(options)));
}

/** A text without its tags, for display. The host's own braces stay. Never throws on a text. */
export function stripTriggerTags(text: string): string {
  requireText(text, "text");
  return wasm.call(() => keepingSurrogates(text, glue.stripTriggerTags));
}

/** A text with `tag` in place of any tags it had, where the host won't take it for a label. Throws if `tag` is malformed. */
export function setTriggerTag(text: string, tag: string): string {
  requireText(text, "text");
  requireText(tag, "tag");
  return wasm.call(() => keepingSurrogates(text, (whole) => glue.setTriggerTag(whole, tag)));
}

/**
 * The tag of a row that is a property (`hit`, `hitOdd`, `missEven`, `crit` and so on), or `undefined` if
 * that row is no trigger. With a `critRange` of 18, `crit` is `18+`.
 */
export function propertyTag(property: string, options?: Pick<TriggerState, "critRange">): string | undefined {
  requireText(property, "property");
  return wasm.call(() => glue.propertyTag(property, fieldsOf(options, "options", ["critRange"])));
}

function localeOf(options: TriggerOptions | undefined): string {
  const locale = fieldsOf(options, "options", OPTIONS).locale ?? "";
  requireText(locale, "options.locale");
  return locale;
}

/** Runs an edit that must change nothing else. UTF-8 has no lone surrogates, so they cross as escapes. */
function keepingSurrogates(text: string, edit: (text: string) => string): string {
  const hidden = text.replace(/[\p{Cs}\uffff]/gu, (unit) => `\uffff${unit.charCodeAt(0).toString(16)}`);
  if (hidden === text) return edit(text);
  return edit(hidden).replace(/\uffff(.{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}
