import { stripTriggerTags } from "dicewright";
import { CONDITION_LINK } from "../typed-text.js";

/** Noncharacters, which Unicode keeps for a program's own use. */
const SEAM = /\ufdd0(\d+)\ufdd1/;

/**
 * Takes the tags out of an element's text. Only text nodes change, so links and their listeners survive.
 * The nodes are stripped as one text with numbered seams, because a tag may run across several.
 */
export function hideTags(element: Element): void {
  if (!element.textContent?.includes("{")) return;
  const nodes: Text[] = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement?.closest("textarea, [contenteditable]"))
      nodes.push(walker.currentNode as Text);
  }
  const whole = nodes.map(({ data }, index) => (index ? `\ufdd0${index}\ufdd1${data}` : data)).join("");
  const stripped = stripTriggerTags(whole);
  if (stripped === whole) return;

  const pieces = ["0", ...stripped.split(SEAM)];
  const texts = nodes.map(() => "");
  for (let at = 0; at < pieces.length; at += 2) texts[Number(pieces[at])] += pieces[at + 1] ?? "";
  for (const [index, node] of nodes.entries()) if (node.data !== texts[index]) node.data = texts[index] ?? "";
  // A link that lay inside a tag would leave its icon behind.
  for (const link of element.querySelectorAll(CONDITION_LINK)) if (!link.textContent.trim()) link.remove();
}
