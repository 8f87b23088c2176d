// Changes to a file's text that leave the rest of it as it is.
import { stripTriggerTags } from "dicewright";

/** Puts `source` in place of the text from `start` to `end`. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly source: string;
}

/** How many characters may be read in search of the place of a tag, which escapes and indentation move. */
const MAX_SEARCHED = 100_000;

/**
 * The source of a string, changed so that it means `wanted`, which is `text` with a tag more or without its tags.
 * Escapes and folding are the parser's to know, so `read` judges each attempt.
 */
export function respelled(
  source: string,
  text: string,
  wanted: string,
  read: (source: string) => unknown,
): string | undefined {
  const attempts = wanted.length > text.length ? insertions(source, text, wanted) : removals(source);
  for (const attempt of attempts) if (read(attempt) === wanted) return attempt;
  return undefined;
}

function* insertions(source: string, text: string, longer: string): Generator<string> {
  let from = 0;
  while (from < text.length && text[from] === longer[from]) from++;
  const addition = longer.slice(from, from + longer.length - text.length);
  // What follows the tag is no shorter in the source, but for the line end that a YAML block may gain.
  const latest = Math.min(source.length, source.length - (text.length - from) + 1);
  const attempts = 4 + MAX_SEARCHED / source.length;
  for (let at = latest; at >= Math.max(0, latest - attempts); at--) {
    yield source.slice(0, at) + addition + source.slice(at);
  }
}

function* removals(source: string): Generator<string> {
  yield stripTriggerTags(source);
  yield source.charAt(0) + stripTriggerTags(source.slice(1, -1)) + source.slice(-1);
}

/** A text with its edits, which are in order. `offset` is where the text starts in the one that they are for. */
export function edited(text: string, edits: readonly Edit[], offset = 0): string {
  let [result, copied] = ["", 0];
  for (const { start, end, source } of edits) {
    result += text.slice(copied, start - offset) + source;
    copied = end - offset;
  }
  return result + text.slice(copied);
}

const LINE_END = /\r\n|\r|\n/g;

/** Where a text's lines start. They are found on the first question. */
export class Lines {
  readonly #text: string;
  #found: number[] | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  get #starts(): number[] {
    this.#found ??= [0, ...Array.from(this.#text.matchAll(LINE_END), (end) => end.index + end[0].length)];
    return this.#found;
  }

  /** The line, from 1, that an offset is on. */
  at(offset: number): number {
    let [low, high] = [1, this.#starts.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.startOf(middle + 1) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  startOf(line: number): number {
    return this.#starts[line - 1] ?? this.#text.length;
  }
}

/** The hunks of a unified diff with no context. */
export function hunks(text: string, lines: Lines, edits: readonly Edit[]): string[] {
  const groups: { first: number; last: number; edits: Edit[] }[] = [];
  for (const edit of edits) {
    const [first, last] = [lines.at(edit.start), lines.at(edit.end)];
    const group = groups.at(-1);
    if (group && group.last >= first) {
      group.last = last;
      group.edits.push(edit);
    } else {
      groups.push({ first, last, edits: [edit] });
    }
  }
  let gained = 0;
  return groups.map(({ first, last, edits }) => {
    const was = text.slice(lines.startOf(first), lines.startOf(last + 1)).replace(/(\r\n|\r|\n)$/, "");
    const [before, after] = [was.split(LINE_END), edited(was, edits, lines.startOf(first)).split(LINE_END)];
    const head = `@@ -${range(first, before)} +${range(first + gained, after)} @@`;
    gained += after.length - before.length;
    return [head, ...before.map((line) => `-${line}`), ...after.map((line) => `+${line}`)].join("\n");
  });
}

function range(first: number, lines: string[]): string {
  return lines.length === 1 ? `${first}` : `${first},${lines.length}`;
}

/** The least edit that makes `source`, which starts at `start`, into `changed`. */
export function editBetween(source: string, changed: string, start: number): Edit {
  const shorter = Math.min(source.length, changed.length);
  let [head, tail] = [0, 0];
  while (head < shorter && source[head] === changed[head]) head++;
  while (head + tail < shorter && source.at(-1 - tail) === changed.at(-1 - tail)) tail++;
  return { start: start + head, end: start + source.length - tail, source: changed.slice(head, changed.length - tail) };
}
