// Characters and rulesets, to and from files.
import type { Diagnostic } from "dicewright";
import { readCharacter } from "dicewright/sheet";
import { isObject, parsed } from "../../lib/json.js";
import { toDiagnostic } from "../../lib/outcome.js";
import { isText } from "../../state/fields.js";
import type { SheetCharacter } from "../../state/schema.js";
import { add } from "../../state/store.js";
import { download, textOf } from "../../ui/files.js";
import { redraw } from "../../ui/redraw.js";
import { currentCharacter, currentSheet, nameOf, openSheet, rulesetText } from "./character.js";
import { entered } from "./entered.js";

/** What the last files had to say: why any was refused, and the report of the character that came of them. */
export const imported: { faults: Diagnostic[]; report?: { of: unknown; diagnostics: Diagnostic[] } } = { faults: [] };

/** Each file becomes a character of its own. A ruleset gives a blank one. */
export async function importFiles(files: File[]): Promise<void> {
  imported.faults = [];
  for (const file of files) {
    try {
      const { character, diagnostics } = await read(file);
      add("sheet", { ...character, attributes: entered(openSheet(character)) });
      imported.report = { of: currentSheet(), diagnostics };
    } catch (error) {
      const fault = toDiagnostic(error);
      imported.faults.push({
        ...fault,
        message: `\`${file.name}${fault.line ? `:${fault.line}` : ""}\`: ${fault.message}`,
      });
    }
  }
  redraw();
}

/** GURPS is exported as flat attributes, which the package reads. Any other character names its ruleset too. */
export function exportCharacter(): void {
  const character = currentCharacter();
  const attributes = currentSheet().value?.attributes() ?? character.attributes;
  download(`${nameOf(character)}.json`, character.ruleset === "gurps" ? attributes : { ...character, attributes });
}

async function read(file: File): Promise<{ character: SheetCharacter; diagnostics: Diagnostic[] }> {
  const text = await textOf(file);
  if (/\.rules$/i.test(file.name)) return { character: { ruleset: text, attributes: {} }, diagnostics: [] };
  const json = parsed(text);
  const { ruleset, source } =
    isObject(json) && isText(json.ruleset) && isObject(json.attributes)
      ? { ruleset: json.ruleset, source: json.attributes }
      : { ruleset: "gurps", source: text };
  const { attributes, diagnostics } = readCharacter(source, { ruleset: rulesetText(ruleset) });
  return { character: { ruleset, attributes }, diagnostics };
}
