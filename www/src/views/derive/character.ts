import { d20, gurps, Sheet, thirteenthAge } from "dicewright/sheet";
import { attempt, type Outcome } from "../../lib/outcome.js";
import type { SheetCharacter } from "../../state/schema.js";
import { edit, state } from "../../state/store.js";
import { entered } from "./entered.js";
import { SAMPLE } from "./sample.js";

/** The package's rulesets, by the names under which characters are saved. */
export const RULESETS = new Map([
  ["gurps", { title: "GURPS", text: gurps }],
  ["thirteenthAge", { title: "13th Age", text: thirteenthAge }],
  ["d20", { title: "d20", text: d20 }],
]);

const SAMPLE_CHARACTER: SheetCharacter = { ruleset: "gurps", attributes: SAMPLE };

let opened: { from: SheetCharacter; sheet: Outcome<Sheet> } | undefined;

export const currentCharacter = (): SheetCharacter => state.sheet ?? SAMPLE_CHARACTER;

export function rulesetText(ruleset: string): string {
  return RULESETS.get(ruleset)?.text ?? ruleset;
}

/** A sheet with every derived value in line. Throws if the ruleset is faulty or can't open it. */
export function openSheet({ ruleset, attributes }: SheetCharacter): Sheet {
  const sheet = new Sheet(rulesetText(ruleset), attributes);
  sheet.open();
  return sheet;
}

/** The sheet of the current character. It is the same object until something other than its own edit replaces them. */
export function currentSheet(): Outcome<Sheet> {
  const from = currentCharacter();
  if (opened?.from !== from) opened = { from, sheet: attempt(() => openSheet(from)) };
  return opened.sheet;
}

/** Saves what was entered on the current sheet. */
export function saveSheet(): void {
  if (!opened?.sheet.value) return;
  opened.from = { ruleset: opened.from.ruleset, attributes: entered(opened.sheet.value) };
  edit({ sheet: opened.from });
}

export function nameOf({ ruleset, attributes }: SheetCharacter): string {
  return `${attributes.character_name || attributes.name || "Unnamed"} (${RULESETS.get(ruleset)?.title ?? /^ruleset\s+"([^"]*)"/m.exec(ruleset)?.[1]})`;
}
