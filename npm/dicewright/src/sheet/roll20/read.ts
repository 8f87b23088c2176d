import type { Attributes, Outline, SectionOutline } from "dicewright/sheet/inline";

/** A character's declared attributes by lower-case name, and its rows. */
export interface Snapshot {
  readonly stored: Map<string, string | number>;
  readonly rows: readonly string[];
}

/** The attributes of the character, or the fields of a row, in lower case. */
export function namesOf({ inputs, derived }: Outline | SectionOutline): string[] {
  return [...new Set([...inputs, ...derived].map((name) => name.toLowerCase()))];
}

/** Lists every section at once, and then gets all that the ruleset declares in one call. */
export function readCharacter(outline: Outline, then: (snapshot: Snapshot) => void): void {
  const names = namesOf(outline);
  const rows: string[] = [];
  let waiting = outline.sections.length;

  function getAll(): void {
    getAttrs(names, (values) => {
      const present = Object.entries(values).filter(([, value]) => value != null);
      const stored = new Map(present.map(([name, value]) => [name.toLowerCase(), asValue(value)]));
      then({ stored, rows });
    });
  }

  if (waiting === 0) getAll();
  for (const section of outline.sections) {
    const fields = namesOf(section);
    getSectionIDs(`repeating_${section.name}`, (ids) => {
      for (const id of ids) {
        const row = `repeating_${section.name}_${id}`.toLowerCase();
        rows.push(row);
        for (const field of fields) names.push(`${row}_${field}`);
      }
      if (--waiting === 0) getAll();
    });
  }
}

function asValue(value: unknown): Attributes[string] {
  return typeof value === "number" ? value : String(value);
}
