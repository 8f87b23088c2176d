import { type Attributes, type Changes, gurps, Sheet } from "dicewright/sheet";
import { notify } from "../shell/notices.js";
import { state, update } from "../state/store.js";
import { toDiagnostic } from "../ui/problems.js";
import { SAMPLE } from "./sample.js";

let opened: { sheet: Sheet; from: Attributes | null } | undefined;

/** A GURPS sheet with every derived value in line. Throws if the ruleset can't open it. */
export function openSheet(attributes: Attributes): Sheet {
  const sheet = new Sheet(gurps, attributes);
  sheet.open();
  return sheet;
}

/** The sheet of the state's character. It is the same object until something other than `edit` replaces them. */
export function currentSheet(): Sheet {
  if (opened?.from !== state.character) opened = { sheet: openOrSample(), from: state.character };
  return opened.sheet;
}

/** Edits the sheet and saves it. */
export function edit(change: (sheet: Sheet) => Changes): Changes {
  const sheet = currentSheet();
  const changes = change(sheet);
  opened = { sheet, from: sheet.attributes() };
  update({ character: opened.from });
  return changes;
}

/** The start of the names of a row's attributes. */
export function rowName(section: string, id: string): string {
  return `repeating_${section}_${id}`;
}

function openOrSample(): Sheet {
  try {
    return openSheet(state.character ?? SAMPLE);
  } catch (error) {
    notify(`The character could not be opened, so this is the sample: ${toDiagnostic(error).message}`);
    return openSheet(SAMPLE);
  }
}
