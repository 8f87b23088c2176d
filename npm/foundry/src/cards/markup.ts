// Reads the rows and rolls of a 13th Age chat card.
import { textOf } from "../dom.js";
import { typedTextOf } from "../typed-text.js";
import { fieldsByLabel } from "./labels.js";

export const CARD = ".archmage.chat-card";

export interface Row {
  element: HTMLElement;
  labelElement: Element;
  /** Without its final colon. */
  label: string;
  /** The item's field, if the label is a fixed one. */
  field: string | undefined;
}

export interface AttackRoll {
  /** Unknown if several d20s count. */
  natural: number | undefined;
  total: number;
  /** The system marked it as a crit. */
  crit: boolean;
}

interface Term {
  faces?: unknown;
  results?: { result: number; active?: boolean }[];
  roll?: { terms?: Term[] };
}

/** The rows that have a label. */
export function rowsOf(card: Element, authorsLabels?: Record<string, string>): Row[] {
  const fields = fieldsByLabel(authorsLabels);
  return Array.from(card.querySelectorAll<HTMLElement>(".card-prop")).flatMap((element) => {
    const labelElement = element.querySelector(":scope > strong");
    const text = labelElement ? typedTextOf([labelElement]) : "";
    // Bold words in a description are no label.
    if (!labelElement || !text.endsWith(":") || textOf(nodesAround(labelElement, "previousSibling"))) return [];
    const label = text.slice(0, -1).trimEnd();
    const field = "dicewrightFreeLabel" in element.dataset ? undefined : fields.get(label.toLowerCase());
    return [{ element, labelElement, label, field }];
  });
}

export function rowOf(rows: Row[], field: string): Row | undefined {
  return rows.find((row) => row.field === field);
}

/** In a language that this client doesn't know, the Attack row is the one that shows natural rolls. */
export function attackRowOf(rows: Row[]): Row | undefined {
  return rowOf(rows, "attack") ?? rows.find(({ element }) => element.querySelector(".natural-rolls"));
}

/** The text after a row's label, without the names and defences that the system notes there. */
export function textAfterLabel({ labelElement }: Row): string {
  const nodes = nodesAround(labelElement, "nextSibling");
  return typedTextOf(nodes.filter((node) => !(node as Element).classList?.contains("dc-target")));
}

/** The targets that the system noted on a Hit or Miss row, as "Orc, Goblin". */
export function notedNames(row: Row | undefined): string {
  const note = row?.element.querySelector(".dc-target");
  return note ? textOf([note]).replace(/^\(|\)$/g, "") : "";
}

/** The d20 rolls of an Attack row: none for an automatic hit, and `undefined` if they can't be read. */
export function rollsOf({ element }: Row): AttackRoll[] | undefined {
  const links = Array.from(element.querySelectorAll<HTMLElement>(".inline-result"));
  try {
    const rolls = links.flatMap(readRoll);
    return rolls.length || !element.querySelector(".inline-result, .inline-roll, .inline-roll--archmage")
      ? rolls
      : undefined;
  } catch {
    return undefined;
  }
}

function readRoll(link: HTMLElement): AttackRoll[] {
  // Foundry encodes it with `escape`, which `decodeURIComponent` can't undo outside ASCII.
  const { terms, total } = JSON.parse(unescape(link.dataset.roll ?? "")) as { terms: Term[]; total: number };
  const faces = d20Of(terms)?.results?.filter(({ active }) => active);
  if (!faces) return [];
  if (!Number.isFinite(total) || !faces.every(({ result }) => Number.isInteger(result))) {
    throw new TypeError("the roll is not evaluated");
  }
  const natural = faces.length === 1 ? faces[0]?.result : undefined;
  return [{ natural, total, crit: link.classList.contains("dc-crit") }];
}

function d20Of(terms: Term[]): Term | undefined {
  return terms.map((term) => (term.faces === 20 ? term : d20Of(term.roll?.terms ?? []))).find(Boolean);
}

function nodesAround(start: Node, direction: "previousSibling" | "nextSibling"): Node[] {
  const nodes = [];
  for (let node = start[direction]; node; node = node[direction]) nodes.push(node);
  return nodes;
}
