import { svg } from "./dom.js";

/** Strokes on a grid of 24. */
const PATHS = {
  link: "M10 14a4.5 4.5 0 0 0 6.4 0l3.2-3.2a4.5 4.5 0 0 0-6.4-6.4L12 5.6M14 10a4.5 4.5 0 0 0-6.4 0l-3.2 3.2a4.5 4.5 0 0 0 6.4 6.4l1.2-1.2",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  cross: "m6 6 12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  question: "M8.5 8.5a3.6 3.6 0 1 1 5.2 3.3c-1.1.6-1.7 1.3-1.7 2.7M12 19v.1",
  plus: "M12 5v14M5 12h14",
  minus: "M6 12h12",
  equals: "M6 9h12M6 15h12",
  burst: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9",
  again: "M19 13a7 7 0 1 1-2.5-6.4L19 9M19.5 3.5V9H14",
  bound: "M5 5h14M12 20V10m-4 4 4-4 4 4",
  die: "m12 2.5 8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5zM12 7l4.8 8.3H7.2z",
};

export type IconName = keyof typeof PATHS;

/** A decorative icon in the colour of the text. */
export function icon(name: IconName): SVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
