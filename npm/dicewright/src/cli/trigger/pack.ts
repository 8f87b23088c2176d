// A pack's source, and which of its fields hold triggers.
import type { Edit, Lines } from "./edits.js";

export interface Pack {
  readonly file: string;
  /** The byte-order mark that came before `text`, if one did. */
  readonly mark: string;
  readonly text: string;
  readonly lines: Lines;
  readonly triggers: readonly PackTrigger[];
}

/** The name of an action's `hit1` to `hit5` row, or a power's trigger. */
export interface PackTrigger {
  readonly text: string;
  /** The string as the file spells it. */
  readonly source: string;
  /** Where `source` starts in the file's text. */
  readonly start: number;
  /** What makes its text `wanted`; nothing if that would change other fields too. */
  editFor(wanted: string): Edit | undefined;
}

/** How to read the nodes that a parser gives. */
interface Reader<Node> {
  /** A field of a map. Of two with one key, the later counts. */
  get(map: Node, key: string): Node | undefined;
  textOf(node: Node | undefined): string | undefined;
}

/** For each type of item, the fields of its `system` that hold triggers, and the key of the text in each. */
const FIELDS = [
  { type: "action", fields: ["hit1", "hit2", "hit3", "hit4", "hit5"], key: "name" },
  { type: "power", fields: ["trigger"], key: "value" },
];

/** The nodes that hold an item's triggers, with their paths from it. `system` was once called `data`. */
export function triggersOf<Node>(item: Node, { get, textOf }: Reader<Node>): { node: Node; path: string[] }[] {
  const root = get(item, "system") === undefined ? "data" : "system";
  const system = get(item, root);
  if (system === undefined) return [];
  const itemType = (textOf(get(item, "type")) ?? "").trim().toLowerCase();
  return FIELDS.filter(({ type }) => itemType === type || itemType === "").flatMap(({ fields, key }) =>
    fields.flatMap((field) => {
      const row = get(system, field);
      if (row === undefined) return [];
      const node = get(row, key);
      return [node === undefined ? { node: row, path: [root, field] } : { node, path: [root, field, key] }];
    }),
  );
}

/** The line, from 1, on which `piece` of a trigger stands, or else on which the trigger starts. */
export function lineOf({ lines }: Pack, { source, start }: PackTrigger, piece = ""): number {
  return lines.at(start + Math.max(0, source.indexOf(piece)));
}
