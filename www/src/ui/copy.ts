import { notify } from "../shell/notices.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { type IconName, icon } from "./icons.js";

const CONFIRMATION_MS = 1500;

/** A button that copies a text. Where the browser forbids that, a notice shows the text instead. */
export function copyButton(caption: string, text: () => string, name: IconName = "copy"): HTMLElement {
  const show = (shown: IconName, words: string) => fill(element, icon(shown), h("span", {}, words));
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      show("check", "Copied");
      setTimeout(() => show(name, caption), CONFIRMATION_MS);
    } catch {
      notify(`Your browser would not copy it, so here it is: ${text()}`);
    }
  };
  const element = button("", copy, { class: "button quiet", "aria-live": "polite" });
  return show(name, caption);
}
