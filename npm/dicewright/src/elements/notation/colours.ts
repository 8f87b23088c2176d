import { html, type TemplateResult } from "lit";
import type { NotationToken, Span } from "../../entries/dicewright.js";

/** A stretch of the text that is underlined or lit. */
export interface Marking extends Span {
  kind: "error" | "warning" | "pointed";
}

/** Past this many tokens, the rest of a text is left in one colour. */
const MAX_TOKENS = 1_000;

/** A text in the colours of its tokens, with one stretch marked. */
export function colouredTemplate(text: string, tokens: NotationToken[], marking: Marking | undefined): TemplateResult {
  const coloured = tokens.slice(0, MAX_TOKENS);
  const stretch = (from: number, to: number) => {
    const pieces: unknown[] = [];
    let next = from;
    for (const { kind, start, end } of coloured.filter(({ start, end }) => end > from && start < to)) {
      const token = text.slice(Math.max(start, from), Math.min(end, to));
      pieces.push(
        text.slice(next, Math.max(start, from)),
        html`<span class=${kind} part="token ${kind}">${token}</span>`,
      );
      next = Math.min(end, to);
    }
    return [pieces, text.slice(next, to)];
  };
  if (!marking) return html`${stretch(0, text.length)}`;
  const { kind, start, end } = marking;
  // A fault at the very end has no text of its own, so it marks a space.
  const marked = start >= text.length ? " " : stretch(start, end);
  return html`${stretch(0, start)}<mark class=${kind}>${marked}</mark>${stretch(end, text.length)}`;
}
