import { html, nothing, type TemplateResult } from "lit";
import { type Diagnostic, DicewrightError } from "../../entries/dicewright.js";
import { type Speaker, translateDiagnostic } from "../../entries/view.js";

/** Whatever was thrown, as plain data. */
export function diagnosticOf(thrown: unknown): Diagnostic {
  if (thrown instanceof DicewrightError) return thrown.toJSON();
  return { severity: "error", code: "INTERNAL_ERROR", message: String(thrown) };
}

/** A diagnostic in a visitor's words. */
export function faultTemplate(diagnostic: Diagnostic, speaker: Speaker): TemplateResult {
  const { severity, message, hint } = translateDiagnostic(diagnostic, { locale: speaker.language });
  return html`<p class="fault ${severity}" part="fault">
    ${withCode(message)} ${hint ? html`<span class="hint">${withCode(hint)}</span>` : nothing}
  </p>`;
}

/** Messages quote what was typed between backticks. */
function withCode(text: string): unknown[] {
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
}
