import { importCharacter } from "dicewright/sheet";
import { currentSheet, openSheet } from "../../character/character.js";
import { replaceWork } from "../../shell/undo.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { problemsOf, toDiagnostic } from "../../ui/problems.js";

const MAX_FILE_MB = 4;

/** Import, export, and a way back to the sample. */
export function fileTools(): HTMLElement {
  const picker = h("input", {
    type: "file",
    accept: ".json,.txt,application/json",
    hidden: true,
    "aria-label": "Character file",
  });
  const importer = button("Import", () => picker.click());
  const problems = problemsOf(picker);
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      const character = openSheet(importCharacter(await textOf(file))).attributes();
      replaceWork({ character }, `Imported ${file.name}.`);
      problems.show([]);
    } catch (error) {
      problems.show([toDiagnostic(error)]);
    }
    picker.value = "";
  });
  const reset = button("Use the sample", () => replaceWork({ character: null }, "This is the sample character."), {
    class: "button quiet",
  });
  return h(
    "div",
    {},
    h("div", { class: "chips" }, importer, button("Export", download), reset, picker),
    problems.element,
  );
}

/** FileReader, unlike `File.text`, follows the byte-order mark of a file that Windows saved as UTF-16. */
function textOf(file: File): Promise<string> {
  if (file.size > MAX_FILE_MB * 1e6) throw new Error(`A character file can be ${MAX_FILE_MB} MB at most.`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

function download(): void {
  const sheet = currentSheet();
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(sheet.attributes(), null, 2)], { type: "application/json" }),
  );
  h("a", { href, download: `${sheet.get("character_name") || "character"}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
