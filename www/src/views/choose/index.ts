import "./choose.css";
import { html, nothing } from "lit";
import { faultsOf } from "../../lib/outcome.js";
import type { Build } from "../../state/schema.js";
import { add } from "../../state/store.js";
import { button, loading, panel } from "../../ui/controls.js";
import { dropZone, filePicker } from "../../ui/files.js";
import { problems } from "../../ui/problems.js";
import { report } from "../../ui/report.js";
import { snippet, source } from "../../ui/snippet.js";
import { workPicker } from "../../work/picker.js";
import { builderPanel } from "./builder.js";
import { campaignNames, folderPicker } from "./campaigns.js";
import { findingsPanel } from "./findings.js";
import { contents, currentBuild, session, summary } from "./session.js";
import { openCharacter, sources, stopWaiting } from "./sources.js";
import { tokenPanel } from "./token.js";
import { valuesPanel } from "./values.js";

export function draw() {
  const { campaigns } = currentBuild();
  const tools = html`
    ${button("New", () => add("build", { campaigns, choices: {} }, { step: "race" }))}
    ${filePicker("Open a .pcg file", openCharacter, { label: "PCGen character" })}
  `;
  const content = html`
    <section class="panel" aria-label="Characters">
      ${workPicker("build", { label: "Your characters", nameOf, tools })} ${problems(sources.faults)}
      ${sources.report?.of === currentBuild() ? report(sources.report.diagnostics) : nothing}
    </section>
    ${sources.reading ? loading(`Loading ${sources.reading}…`) : work()}
  `;
  return dropZone(openCharacter, content);
}

function work() {
  const { campaigns } = currentBuild();
  if (sources.waiting) return askForFolder(`${sources.waiting.name} needs the campaigns that it was made with.`);
  if (campaigns.length > 0 && !session.folder) {
    return askForFolder(
      `${nameOf(currentBuild())} is saved, but a browser won’t reopen your files unasked: ${campaignNames()}.`,
    );
  }
  const loaded = contents();
  if (loaded.isPending) return progress();
  const built = loaded.value && summary();
  if (built?.isPending && !built.value) return loading();
  if (!loaded.value || !built?.value)
    return html`${problems([loaded, built ?? {}].flatMap(faultsOf))} ${builderPanel()}`;
  return html`
    <div class="columns builder" aria-busy=${built.isPending}>
      ${builderPanel({ contents: loaded.value, summary: built.value })} ${valuesPanel(loaded.value, built.value)}
    </div>
    <div class="columns">${tokenPanel(loaded.value, built.value)} ${findingsPanel(loaded.value)}</div>
    ${snippet(code())}
  `;
}

function askForFolder(reason: string) {
  const body = html`
    <p>${reason} Open the folder that PCGen is installed in, or its <code>data</code> folder.</p>
    <div class="chips">${folderPicker(undefined, "button primary")} ${sources.waiting && button("Cancel", stopWaiting)}</div>
  `;
  return panel("Open your PCGen folder", undefined, body);
}

function progress() {
  const { loaded = 0, total = 1, path = "" } = session.progress ?? {};
  return html`<div class="loading" role="status">
    Loading ${campaignNames()}…
    <progress aria-label="Files read" max=${total} value=${loaded}></progress>
    <small aria-hidden="true">${path}</small>
  </div>`;
}

function nameOf({ choices: { name, race, classes = {} } }: Build): string {
  const kind = [race, ...Object.entries(classes).flat()].filter(Boolean).join(" ");
  return [name, kind].filter(Boolean).join(", ") || "Unnamed";
}

function code(): string[] {
  const { campaigns, choices } = currentBuild();
  const { race, classes, baseStats } = choices;
  return [
    `import init, { Catalog } from "dicewright/catalog";`,
    "",
    "await init();",
    `const entry = ${source(campaigns.length ? campaigns : "fenmarch/fenmarch.pcc")};`,
    "const catalog = Catalog.load({ files, entry }); // files: each text, by its path",
    `const choices = ${source({ race, classes, baseStats })};`,
    "const { values, todo, character } = catalog.build(choices);",
    "catalog.options(choices, todo[0]); // what can be picked next",
    `catalog.choose("CHOOSE:SKILL|CLASS", character);`,
  ];
}
