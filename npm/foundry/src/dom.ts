// Builds and reads markup. Text goes in as text nodes, so it is never taken for HTML.
import type { Rendered } from "./host.js";

type Child = Node | string | false | undefined;

/** An element with attributes and children. What is `false` or `undefined` is left out. */
export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Record<string, string | boolean | undefined>,
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Name] {
  const made = document.createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) made.setAttribute(attribute, value === true ? "" : value);
  }
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

/** Parses markup without running or loading anything in it. */
export function parseHtml(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Text that is safe between tags. */
export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** The text of some nodes, with its white space collapsed. */
export function textOf(nodes: Iterable<Node>): string {
  return Array.from(nodes, (node) => (node.nodeType === Node.COMMENT_NODE ? "" : node.textContent))
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}

export function elementOf(rendered: Rendered): HTMLElement | undefined {
  return "nodeType" in rendered ? rendered : rendered[0];
}
