import { html } from "lit";

/** A d20 that shows a natural roll, or a question mark. */
export function d20(natural: number | null) {
  const marks = natural === 20 ? "critical" : natural === 1 ? "fumble" : "";
  return html`<span class="d20" role="img" aria-label="Natural ${natural ?? "unknown"}">
    <dw-die sides="20" face=${natural ?? "?"} marks=${marks}></dw-die>
  </span>`;
}

/** A 20 always hits and a 1 always misses, whatever else is unknown. */
export function sureHit(natural: number | null | undefined): boolean | undefined {
  return natural === 20 ? true : natural === 1 ? false : undefined;
}
