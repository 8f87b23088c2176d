import type { Diagnostic } from "dicewright";
import { html, nothing } from "lit";
import { panel } from "../../ui/controls.js";
import { counted, matches } from "../../ui/format.js";
import { Listing } from "../../ui/listing.js";
import { problem } from "../../ui/problems.js";
import { campaignNames, folderPicker } from "./campaigns.js";
import { type Contents, currentBuild } from "./session.js";

const listing = new Listing(50);
const inOrder = new WeakMap<Contents, Diagnostic[]>();

/** What the data holds, and all that is wrong with it: the errors and then the warnings, each by file and line. */
export function findingsPanel(contents: Contents) {
  const all = inOrder.get(contents) ?? contents.diagnostics.toSorted(byPlace);
  inOrder.set(contents, all);
  const errors = all.filter(({ severity }) => severity === "error").length;
  const found = listing.search
    ? all.filter(({ severity, file, message }) => matches(`${severity} ${file} ${message}`, listing.search))
    : all;
  const holds = [
    counted(contents.feats.length, "feat"),
    counted(contents.classes, "class", "classes"),
    counted(contents.races, "race"),
  ];
  const isSample = currentBuild().campaigns.length === 0;
  const body = html`
    <p class="note">${campaignNames()}${isSample ? ", with one planted fault" : ""}: ${holds.join(", ")}.</p>
    <h3>${counted(errors, "error")} and ${counted(all.length - errors, "warning")}</h3>
    ${all.length > 1 ? listing.box("Search the diagnostics") : nothing}
    ${found.length ? html`<ul class="findings" tabindex="0" aria-label="Diagnostics">${found.slice(0, listing.limit).map(finding)}</ul>` : nothing}
    ${listing.more(found.length)}
  `;
  // A browser lets a page read edited files only once they are picked anew.
  return panel("Check the data", isSample ? nothing : folderPicker("Check again"), body);
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  return (
    a.severity.localeCompare(b.severity) || (a.file ?? "").localeCompare(b.file ?? "") || (a.line ?? 0) - (b.line ?? 0)
  );
}

function finding(diagnostic: Diagnostic) {
  return html`<li><code class="place">${[diagnostic.file, diagnostic.line].filter(Boolean).join(":")}</code>${problem(diagnostic)}</li>`;
}
