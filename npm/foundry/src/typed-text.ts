// Undoes what Foundry and the system do to an item's text on its way to a card.

/** A condition's name, which the system wraps in a link with an icon and padding, inside a tag too. */
export const CONDITION_LINK = "a.effect-link";

/** How Foundry draws an inline roll that had braces straight after it. */
const LABELLED_ROLL = /^(.+): (-?[\d.]+)$/s;

/** The text of some nodes as their author typed it, with its white space collapsed. */
export function typedTextOf(nodes: Iterable<Node>): string {
  return Array.from(nodes, restore).join("").replace(/\s+/g, " ").trim();
}

function restore(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? "";
  if (node.nodeType !== Node.ELEMENT_NODE) return "";
  const element = node as Element;
  if (element.matches(CONDITION_LINK)) return element.textContent.trim();
  if (element.matches(".inline-result")) return element.textContent.trim().replace(LABELLED_ROLL, "[[$2]]{$1}");
  return Array.from(element.childNodes, restore).join("");
}
