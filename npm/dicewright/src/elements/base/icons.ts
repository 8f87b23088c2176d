import { html, type TemplateResult } from "lit";

/** Strokes on a grid of 24. */
const PATHS = {
  again: "M19 13a7 7 0 1 1-2.5-6.4L19 9M19.5 3.5V9H14",
  bound: "M5 5h14M12 20V10m-4 4 4-4 4 4",
  burst: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9",
  check: "m5 12.5 4.5 4.5L19 7.5",
  chevron: "m9 6 6 6-6 6",
  cross: "m6 6 12 12M18 6 6 18",
  die: "m12 2.5 8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5zM12 7l4.8 8.3H7.2z",
  equals: "M6 9h12M6 15h12",
  minus: "M6 12h12",
  plus: "M12 5v14M5 12h14",
  question: "M8.5 8.5a3.6 3.6 0 1 1 5.2 3.3c-1.1.6-1.7 1.3-1.7 2.7M12 19v.1",
};

export type IconName = keyof typeof PATHS;

/** A decorative icon in the colour of the text. */
export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
