import { html } from "lit";
import { panel } from "./controls.js";
import { copyButton } from "./copy.js";

const TOKEN = /("(?:[^"\\]|\\.)*"|\/\/.*|\b(?:import|from|const|await|new|for|of)\b)/;

/** The lines of code that do what a view does. */
export function snippet(lines: string[]) {
  const code = lines.join("\n");
  return panel(
    "The same in code",
    copyButton("Copy code", () => code),
    html`<pre class="snippet" tabindex="0"><code>${code.split(TOKEN).map(highlight)}</code></pre>`,
  );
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

function highlight(piece: string, index: number) {
  if (index % 2 === 0) return piece;
  return html`<span class=${{ '"': "string", "/": "comment" }[piece.charAt(0)] ?? "keyword"}>${piece}</span>`;
}
