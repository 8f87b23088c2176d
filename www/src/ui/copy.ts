import { html } from "lit";
import { quietButton } from "./controls.js";
import { type IconName, icon } from "./icons.js";
import { notify } from "./notices.js";
import { redraw } from "./redraw.js";

const CONFIRMATION_MS = 1500;

/** The captions of the buttons that have just copied their text. */
const confirming = new Set<string>();

/** A button that copies a text. Where the browser forbids that, a notice shows the text instead. */
export function copyButton(caption: string, text: () => string, name: IconName = "copy") {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      return notify(`Your browser would not copy it, so here it is: ${text()}`);
    }
    confirming.add(caption);
    redraw();
    setTimeout(() => confirming.delete(caption) && redraw(), CONFIRMATION_MS);
  };
  const isDone = confirming.has(caption);
  return quietButton(
    html`${icon(isDone ? "check" : name)}<span aria-live="polite">${isDone ? "Copied" : caption}</span>`,
    copy,
  );
}
