import type { Diagnostic } from "dicewright";
import { html } from "lit";
import { counted } from "./format.js";
import { problem } from "./problems.js";

/** A report this short is shown open. */
const MAX_OPEN = 4;

/** What an import left out or worked out differently. */
export function report(diagnostics: readonly Diagnostic[]) {
  if (diagnostics.length === 0) return html`<p class="note report" role="status">Imported, with nothing to report.</p>`;
  return html`<details class="report" .open=${diagnostics.length <= MAX_OPEN}>
    <summary>Imported, with ${counted(diagnostics.length, "thing")} to know</summary>
    <div tabindex="0" role="group" aria-label="The import’s report">${diagnostics.map(problem)}</div>
  </details>`;
}
