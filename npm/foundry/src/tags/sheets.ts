// Hides tags where the system's sheets print a trigger. The fields that edit one keep showing it.
import { elementOf } from "../dom.js";
import { whenReady } from "../engine.js";
import type { Rendered } from "../host.js";
import { hideTags } from "./hide.js";

const PRINTED_TRIGGERS = [
  ...[1, 2, 3, 4, 5].map((number) => `.action-hit${number} em`),
  ".power-trigger",
  '.power-detail[data-field="trigger"]',
  ".power-summary > .power-name + a",
].join(", ");

const watched = new WeakSet<HTMLElement>();

/** The sheets are Vue apps, which draw and redraw their text without a hook, so changes are watched. */
export function hideTagsOnSheet(rendered: Rendered): void {
  const sheet = elementOf(rendered);
  if (!sheet) return;
  const hideAll = () => sheet.querySelectorAll(PRINTED_TRIGGERS).forEach(hideTags);
  whenReady(() => {
    hideAll();
    if (watched.has(sheet)) return;
    watched.add(sheet);
    new MutationObserver(hideAll).observe(sheet, { subtree: true, childList: true, characterData: true });
  });
}
