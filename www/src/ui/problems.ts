import type { Diagnostic } from "dicewright";
import { translateDiagnostic } from "dicewright/view";
import { html, nothing } from "lit";
import { capitalised } from "./format.js";

/** A diagnostic's message and hint, in a visitor's words. */
export function problem(diagnostic: Diagnostic) {
  const { severity, message, hint } = translateDiagnostic(diagnostic);
  return html`<p class="problem ${severity}">
    ${sentence(message)} ${hint && html`<span class="hint">${sentence(hint)}</span>`}
  </p>`;
}

/** The place beside a control where its problems show. With the control's `text`, they quote it. */
export function problems(diagnostics: readonly Diagnostic[], id?: string, text?: string) {
  const shown = text === undefined ? diagnostics.map(problem) : problemsIn(text, diagnostics);
  return html`<div class="problems" id=${id ?? nothing} aria-live="polite">${shown}</div>`;
}

/** The package's messages quote code in backticks, which keeps its case. */
export function sentence(text: string) {
  return capitalised(text)
    .split(/`([^`]+)`/)
    .map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
}

/** Problems in a text, each after the line that it is about, with its place marked. */
function problemsIn(text: string, diagnostics: readonly Diagnostic[]) {
  const quoted = ({ span }: Diagnostic) => {
    if (!span) return nothing;
    const before = text.slice(0, span.start).split("\n").at(-1);
    const [after] = text.slice(span.end).split("\n", 1);
    return html`<code class="excerpt">${before}<mark>${text.slice(span.start, span.end) || " "}</mark>${after}</code>`;
  };
  return diagnostics.map(
    (diagnostic) => html`<div class=${diagnostic.severity}>${quoted(diagnostic)}${problem(diagnostic)}</div>`,
  );
}
