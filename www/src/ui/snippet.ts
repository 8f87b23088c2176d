import type { State } from "../state/schema.js";
import { watch } from "../state/store.js";
import { panel } from "./controls.js";
import { copyButton } from "./copy.js";
import { fill, h } from "./dom.js";

const TOKEN = /("(?:[^"\\]|\\.)*"|\/\/.*|\b(?:import|from|const|await|new|for|of)\b)/;

/** The lines of code that do what a view does, rewritten when one of `keys` changes. */
export function snippet(keys: readonly (keyof State)[], write: () => string[]): HTMLElement {
  const code = h("code");
  watch(keys, () => fill(code, write().join("\n").split(TOKEN).map(highlight)));
  const copy = copyButton("Copy code", () => code.textContent);
  return panel("The same in code", copy, h("pre", { class: "snippet" }, code));
}

/** A value as JavaScript source on one line, without the properties that are `undefined`. */
export function source(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(source).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const properties = Object.entries(value)
    .filter(([, held]) => held !== undefined)
    .map(([name, held]) => `${/^[a-z]\w*$/i.test(name) ? name : JSON.stringify(name)}: ${source(held)}`);
  return properties.length ? `{ ${properties.join(", ")} }` : "{}";
}

function highlight(piece: string, index: number): Node | string {
  if (index % 2 === 0) return piece;
  return h("span", { class: { '"': "string", "/": "comment" }[piece.charAt(0)] ?? "keyword" }, piece);
}
