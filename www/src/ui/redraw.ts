// The whole page is one template of its state. Whatever changes that state asks for it to be drawn again.
import { render } from "lit";

let page: (() => unknown) | undefined;
let isDue = false;

export function drawWith(template: () => unknown): void {
  page = template;
  document.body.replaceChildren();
  redraw();
}

/** Draws once, after the changes that are under way. */
export function redraw(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    if (page) render(page(), document.body);
  });
}

/** Brings the place that an action changed onto the screen, once it is drawn. On a phone it is often far away. */
export function reveal(selector: string): void {
  requestAnimationFrame(() => document.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
}

/** Hands the focus on, after an action that removes the control which had it. */
export function refocus(selector: string): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true }));
}
