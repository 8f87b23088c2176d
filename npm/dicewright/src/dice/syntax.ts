// What an input box needs to know of a text while it is typed.
import type { Dialect, NotationToken, Repeats, Vocabulary } from "../../generated/dicewright.js";
import * as core from "../../generated/dicewright.js";
import { requireText } from "../runtime/error.js";
import { wasm } from "../wasm.js";

export type { NotationToken, Repeats, TokenKind, Vocabulary, Word } from "../../generated/dicewright.js";

/** Whose notation a text is. Default `"standard"`. */
export interface SyntaxOptions {
  dialect?: Dialect | undefined;
}

/** The tokens of any text, however faulty or unfinished, for syntax colours. Spaces are left out. */
export function tokenize(text: string, options?: SyntaxOptions): NotationToken[] {
  requireText(text, "text");
  const dialect = options?.dialect ?? "standard";
  return wasm.call(() => core.tokenize(text, dialect));
}

/** The dice, modifiers and functions of a dialect, for completion. */
export function vocabulary(options?: SyntaxOptions): Vocabulary {
  const dialect = options?.dialect ?? "standard";
  return wasm.call(() => core.vocabulary(dialect));
}

/** Takes the number of repeats off a text such as `6x 4d6kh3`. Without one, `times` is 1. */
export function splitRepeats(text: string): Repeats {
  requireText(text, "text");
  return wasm.call(() => core.splitRepeats(text));
}
