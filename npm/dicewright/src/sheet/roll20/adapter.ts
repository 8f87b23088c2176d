// The entry point of the sheet-worker script. `dicewright sheet worker` appends a call of `attach` to it.
//
// Everything happens in a handler or in a callback of the API, never after a timer or a promise, since
// only there does Roll20 know which character is meant.
import { describeRuleset } from "dicewright/sheet/inline";
import { Activity, type Setup } from "./activity.js";
import { namesOf } from "./read.js";

/** Keeps every character of the sheet in line with a ruleset. */
export function attach(ruleset: string, { events }: Pick<Setup, "events">): void {
  const outline = describeRuleset(ruleset);
  const sections = outline.sections.map(({ name }) => `repeating_${name.toLowerCase()}`);
  const busy = new Map<string | undefined, Activity>();

  function activity(): Activity {
    const character = typeof getActiveCharacterId === "function" ? getActiveCharacterId() : undefined;
    const end = () => busy.delete(character);
    const current = busy.get(character) ?? new Activity({ ruleset, outline, events }, character, end);
    busy.set(character, current);
    return current;
  }

  const each = (kind: string, names: string[]) => names.map((name) => `${kind}:${name}`).join(" ");
  on("sheet:opened", () => activity().opened());
  on(each("change", [...namesOf(outline), ...sections]), (event) => activity().changed(event));
  if (sections.length > 0) on(each("remove", sections), (event) => activity().removed(event));
}
