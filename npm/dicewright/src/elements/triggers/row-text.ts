// Reads a row's text and hides its tags in place. The rows belong to the page or its framework, so no node is
// added, moved or replaced: only the data of text nodes changes, and what was written is remembered.
import { stripTriggerTags } from "../../entries/dicewright.js";

const hidden = new WeakMap<Text, { written: string; shown: string }>();

/** A row's text with its tags, also after they were hidden. */
export function readRow(row: Element): string {
  return textNodesOf(row).map(writtenIn).join("");
}

export function hideTags(row: Element): void {
  const nodes = textNodesOf(row);
  const pieces = nodes.map(writtenIn);
  const shares = shareOut(stripTriggerTags(pieces.join("")), pieces);
  for (const [index, node] of nodes.entries()) {
    const [written = "", shown = ""] = [pieces[index], shares[index]];
    hidden.set(node, { written, shown });
    if (node.data !== shown) node.data = shown;
  }
}

export function restoreTags(row: Element): void {
  for (const node of textNodesOf(row)) node.data = writtenIn(node);
}

/** If a node no longer shows what it was left with, its owner has written to it since. */
function writtenIn(node: Text): string {
  const known = hidden.get(node);
  return known?.shown === node.data ? known.written : node.data;
}

function textNodesOf(node: Node): Text[] {
  if (node instanceof Text) return [node];
  const isRead = node instanceof Element && !node.matches("[data-ignore], script, style");
  return isRead ? [...node.childNodes].flatMap(textNodesOf) : [];
}

/** What is left of each piece in `stripped`, which is the joined pieces less some stretches. A tag may span pieces. */
function shareOut(stripped: string, pieces: string[]): string[] {
  let [next, isInTag] = [0, false];
  return pieces.map((piece) => {
    const start = next;
    for (const unit of piece.split("")) {
      if (isInTag) isInTag = unit !== "}";
      else if (unit === stripped[next]) next++;
      else isInTag = unit === "{";
    }
    return stripped.slice(start, next);
  });
}
