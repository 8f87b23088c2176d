import type { Choice, ChoiceOption } from "../../generated/catalog.js";

/** Puts back the options that the wasm sent as one text: a key and a name for each, with a tab after both. */
export function unpack([choice, kind, text]: [Choice, string, string]): Choice {
  const fields = text.split("\t");
  for (let at = 1; at < fields.length; at += 2) {
    const key = fields[at - 1] as string;
    const name = fields[at] as string;
    const option: ChoiceOption = { key, name: name || key, kind: kind as ChoiceOption["kind"] };
    choice.options.push(name.endsWith("\n") ? { ...option, name: name.slice(0, -1) || key, hidden: true } : option);
  }
  return choice;
}
