import type { Attributes, FormField, FormSection, Sheet } from "dicewright/sheet";

/** A sheet's attributes without those that opening it works out again, which are most of them. */
export function entered(sheet: Sheet): Attributes {
  const derived = (fields: FormField[]) => fields.filter(({ kind }) => kind === "derived").map(({ name }) => name);
  const inRows = ({ name, fields }: FormSection) =>
    sheet.rows(name).flatMap((id) => derived(fields).map((field) => `repeating_${name}_${id}_${field}`));
  const names = sheet
    .describe()
    .groups.flatMap(({ fields, sections }) => [...derived(fields), ...sections.flatMap(inRows)]);
  const left = new Set(names.map((name) => name.toLowerCase()));
  return Object.fromEntries(Object.entries(sheet.attributes()).filter(([name]) => !left.has(name.toLowerCase())));
}
