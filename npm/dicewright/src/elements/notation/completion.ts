// What could be typed next: a variable of the context, or a modifier or function of the dialect.
import { type EvaluateOptions, tokenize, vocabulary } from "../../entries/dicewright.js";
import { type Speaker, viewWord } from "../../entries/view.js";

export interface Suggestion {
  /** What replaces the text from `start` up to the caret. */
  text: string;
  start: number;
  detail: string;
}

const MAX_SUGGESTIONS = 50;

/** `isAsked` offers modifiers and functions even before their first letter. */
export function suggest(before: string, options: EvaluateOptions, speaker: Speaker, isAsked: boolean): Suggestion[] {
  const { dialect, context } = options;
  // A dot after a name is no part of its token yet.
  const typed = before.replace(/\.$/, "");
  const last = tokenize(typed, { dialect }).at(-1);
  const touching = last?.end === typed.length ? last : undefined;
  if (touching?.kind === "label" || touching?.kind === "query" || touching?.kind === "comment") return [];
  const found =
    touching?.kind === "variable"
      ? variables(before, touching.start, context, dialect === "roll20")
      : words(before, options, speaker, isAsked);
  const isComplete = found.length === 1 && before.endsWith(found[0]?.text ?? "");
  return isComplete ? [] : found.slice(0, MAX_SUGGESTIONS);
}

/** Only the level of the context that is being typed is read, as it may be huge or circular. */
function variables(before: string, start: number, context: object | undefined, isBraced: boolean): Suggestion[] {
  const [, brace = "", path] = /^@(\{?)([^{}]*)$/.exec(before.slice(start)) ?? [];
  if (path === undefined || !context) return [];
  const steps = path.split(".");
  const levels = steps.map((_, depth) => steps.slice(0, depth));
  return levels.flatMap((parents) => {
    const level = parents.reduce<unknown>((data, key) => entriesOf(data).find(([name]) => name === key)?.[1], context);
    const typed = steps.slice(parents.length).join(".").toLowerCase();
    return entriesOf(level).flatMap(([key, value]) => {
      const isLevel = typeof value === "object" && value !== null;
      if (!key.toLowerCase().startsWith(typed) || !(isLevel || isPastable(value))) return [];
      const name = [...parents, key].join(".");
      const [open, close] = brace || isBraced || !/^[\w.]+$/.test(name) ? ["@{", "}"] : ["@", ""];
      return { text: open + name + (isLevel ? "." : close), start, detail: isLevel ? "…" : String(value) };
    });
  });
}

/** A sheet lists its names through `attributes()`. */
function entriesOf(data: unknown): [string, unknown][] {
  if (typeof data !== "object" || data === null) return [];
  if (data instanceof Map) return [...data].map(([key, value]) => [String(key), value]);
  return Object.entries("attributes" in data && typeof data.attributes === "function" ? data.attributes() : data);
}

function isPastable(value: unknown): boolean {
  return typeof value === "number" || typeof value === "string" || typeof value === "boolean";
}

function words(before: string, { dialect }: EvaluateOptions, speaker: Speaker, isAsked: boolean): Suggestion[] {
  let start = before.length;
  while (/[a-z!]/i.test(before.charAt(start - 1))) start--;
  const typed = before.slice(start).toLowerCase();
  if (!typed && !isAsked) return [];

  const tokens = tokenize(before.slice(0, start), { dialect });
  const head = tokens.findLast(({ kind }) => kind !== "number" && kind !== "comparator");
  const isTouching = tokens.at(-1)?.end === start;
  const isAfterPool =
    isTouching && (head?.kind === "dice" || head?.kind === "modifier" || /[)}]/.test(before.charAt(start - 1)));
  const isAfterValue = ["number", "variable", "label"].includes(tokens.at(-1)?.kind ?? "");
  const { modifiers, functions } = vocabulary({ dialect });
  const offered = isAfterPool ? modifiers : isAfterValue ? [] : functions;
  return offered
    .filter(({ text }) => text.toLowerCase().startsWith(typed))
    .map((word) => ({
      text: isAfterPool ? word.text : `${word.text}(`,
      start,
      detail: viewWord(word, { locale: speaker.language }),
    }));
}
