// Where the trigger texts stand in a pack's source, and how to change one and nothing else.
// JSON is YAML too, so one parser gives the places for both.
import {
  CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  LineCounter,
  parseAllDocuments,
  visit,
  type YAMLMap,
} from "yaml";
import { DicewrightError } from "../../runtime/error.js";

export interface Pack {
  readonly file: string;
  /** The byte-order mark that came before `text`, if one did. */
  readonly mark: string;
  readonly text: string;
  readonly triggers: readonly PackTrigger[];
}

/** The name of an action's `hit1` to `hit5` row, or a power's trigger. */
export interface PackTrigger {
  readonly text: string;
  /** The line, from 1, on which `piece` of the text stands, or else on which the text starts. */
  lineOf(piece?: string): number;
  /** What makes it `longer`, which has one more stretch; nothing if that would change other fields too. */
  insertionsFor(longer: string): Insertion[];
}

/** What to insert into a file's text, and where. Nothing is ever taken out. */
export interface Insertion {
  readonly at: number;
  readonly source: string;
}

/** For each type of item, the fields of its `system` that hold triggers, and the key of the text in each. */
const FIELDS = [
  { type: "action", field: /^hit[1-5]$/, key: "name" },
  { type: "power", field: /^trigger$/, key: "value" },
];

/** How far from its end a string's source is searched for the place of an insertion. */
const MAX_SUFFIX = 256;

/** Throws if the file is not well-formed. */
export function findTriggers(file: string, text: string): PackTrigger[] {
  const lines = new LineCounter();
  // The parser knows no lone carriage returns. Swapping them keeps every offset.
  const source = text.replace(/\r(?!\n)/g, "\n");
  const options = { keepSourceTokens: true, lineCounter: lines, prettyErrors: false, uniqueKeys: false };
  const triggers: PackTrigger[] = [];
  for (const document of parseAllDocuments(source, options)) {
    const [fault] = document.errors;
    if (fault) {
      const { line } = lines.linePos(fault.pos[0]);
      throw new DicewrightError({ code: "UNREADABLE_FILE", message: fault.message, file, line });
    }
    visit(document, {
      Map(_, item) {
        for (const [row, key] of rowsOf(item)) {
          const trigger = triggerAt(row, key, document, lines);
          if (trigger) triggers.push(trigger);
        }
      },
    });
  }
  // YAML lets through some of what JSON forbids, such as a comma too many.
  if (/\.json$/i.test(file)) JSON.parse(text);
  return triggers;
}

/** The maps that hold an item's triggers, each with the key of its text. `system` was once called `data`. */
function rowsOf(item: YAMLMap): [YAMLMap, string][] {
  const system = item.get("system") ?? item.get("data");
  if (!isMap(system)) return [];
  const itemType = String(item.get("type") ?? "")
    .trim()
    .toLowerCase();
  const fields = FIELDS.filter(({ type }) => itemType === type || itemType === "");
  return system.items.flatMap(({ key: name, value }): [YAMLMap, string][] => {
    const found = fields.find(({ field }) => field.test(String(name)));
    if (!found) return [];
    return [isMap(value) ? [value, found.key] : [system, String(name)]];
  });
}

function triggerAt(row: YAMLMap, key: string, document: Document, lines: LineCounter): PackTrigger | undefined {
  const node: unknown = row.get(key, true);
  const scalar = isAlias(node) ? node.resolve(document) : node;
  if (!isScalar(scalar) || typeof scalar.value !== "string" || !CST.isScalar(scalar.srcToken)) return undefined;
  const [text, token] = [scalar.value, scalar.srcToken];
  const start =
    token.type === "block-scalar" ? token.offset + CST.stringify({ ...token, source: "" }).length : token.offset;

  return {
    text,
    lineOf: (piece = "") => lines.linePos(start + Math.max(0, token.source.indexOf(piece))).line,
    insertionsFor(longer) {
      const found = scalar.anchor ? undefined : placeOf(token, text, longer);
      if (!found) return [];
      const insertion = { ...found, at: start + found.at };
      if (token.type !== "scalar" || !row.flow) return [insertion];
      // Within brackets, a string with braces needs quotes, and an apostrophe in it is then doubled.
      const quotes = [0, ...Array.from(token.source.matchAll(/'/g), ({ index }) => index), token.source.length];
      return [insertion, ...quotes.map((at) => ({ at: start + at, source: "'" }))];
    },
  };
}

/** Where in a string's source to put what `longer` has more than `text`. Escapes and folding are the parser's to know. */
function placeOf(token: CST.FlowScalar | CST.BlockScalar, text: string, longer: string): Insertion | undefined {
  let from = 0;
  while (from < text.length && text[from] === longer[from]) from++;
  const addition = longer.slice(from, from + longer.length - text.length);
  for (let at = token.source.length; at >= Math.max(0, token.source.length - MAX_SUFFIX); at--) {
    const source = token.source.slice(0, at) + addition + token.source.slice(at);
    let isSound = true;
    const read = CST.resolveAsScalar({ ...token, source }, true, () => {
      isSound = false;
    });
    if (isSound && read.value === longer) return { at, source: addition };
  }
  return undefined;
}

/** A text with its insertions. Those at one place keep their order. */
export function withInsertions(text: string, insertions: readonly Insertion[]): string {
  let [result, copied] = ["", 0];
  for (const { at, source } of insertions.toSorted((a, b) => a.at - b.at)) {
    result += text.slice(copied, at) + source;
    copied = at;
  }
  return result + text.slice(copied);
}
