import type { Choice, ChoiceOption } from "../../generated/catalog.js";

/** Puts back the options that the wasm sent as one text: a key and a name for each, with a tab after both. */
export function unpack([choice, kind, text]: [Choice, string, string]): Choice {
  const fields = text.split("\t");
  for (let at = 1; at < fields.length; at += 2) {
    const key = fields[at - 1] as string;
    choice.options.push({ key, name: fields[at] || key, kind: kind as ChoiceOption["kind"] });
  }
  return choice;
}
