import init from "dicewright/sheet";
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { faultsOf } from "../../lib/outcome.js";
import { add } from "../../state/store.js";
import { button, chip } from "../../ui/controls.js";
import { dropZone, filePicker } from "../../ui/files.js";
import { problems } from "../../ui/problems.js";
import { report } from "../../ui/report.js";
import { snippet } from "../../ui/snippet.js";
import { workPicker } from "../../work/picker.js";
import { currentCharacter, currentSheet, nameOf, RULESETS, saveSheet } from "./character.js";
import { exportCharacter, imported, importFiles } from "./files.js";

export const prepare = () => init();

export function draw() {
  const sheet = currentSheet();
  const tools = html`${filePicker("Import", importFiles, { label: "Character file" })} ${button("Export", exportCharacter)}`;
  const blanks = [...RULESETS].map(([ruleset, { title }]) =>
    chip(title, () => add("sheet", { ruleset, attributes: {} })),
  );
  const content = html`
    <section class="panel" aria-label="Characters">
      <div class="toolbar">
        ${workPicker("sheet", { label: "Your characters", nameOf, tools })}
        <div class="field" role="group" aria-label="Start a blank sheet"><span>Start a blank sheet</span><div class="chips">${blanks}</div></div>
      </div>
      <p class="note">Import or drop a <code>.gcs</code> file, an exported character, or a <code>.rules</code> file of your own.</p>
      ${problems([...imported.faults, ...faultsOf(sheet)])}
      ${imported.report?.of === sheet ? report(imported.report.diagnostics) : nothing}
    </section>
    ${sheet.value ? keyed(sheet, html`<dw-sheet .sheet=${sheet.value} @dw-change=${saveSheet}></dw-sheet>`) : nothing}
  `;
  return html`${dropZone(importFiles, content)} ${snippet(code())}`;
}

function code(): string[] {
  const { ruleset } = currentCharacter();
  const name = RULESETS.has(ruleset) ? ruleset : undefined;
  const isGurps = name === "gurps";
  return [
    `import init, { ${[name, isGurps && "readCharacter", "Sheet"].filter(Boolean).join(", ")} } from "dicewright/sheet";`,
    `import "dicewright/elements";`,
    "",
    "await init();",
    ...(isGurps ? ["const { attributes, diagnostics } = readCharacter(await file.text()); // a .gcs file"] : []),
    `const sheet = new Sheet(${name ?? "rulesetText"}, ${isGurps ? "attributes" : "{}"});`,
    "sheet.open();",
    `document.querySelector("dw-sheet").sheet = sheet;`,
  ];
}
