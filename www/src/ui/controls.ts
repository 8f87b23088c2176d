import { html, nothing } from "lit";
import { type IconName, icon } from "./icons.js";

interface ButtonOptions {
  /** Its classes. */
  look?: string;
  /** Its name, where the caption doesn't say enough. */
  label?: string;
  isPressed?: boolean;
  isDisabled?: boolean;
}

export function button(caption: unknown, click: (event: MouseEvent) => void, options: ButtonOptions = {}) {
  const { look = "button", label, isPressed, isDisabled } = options;
  return html`<button
    type="button"
    class=${look}
    aria-label=${label ?? nothing}
    title=${label ?? nothing}
    aria-pressed=${isPressed ?? nothing}
    ?disabled=${isDisabled}
    @click=${click}
  >${caption}</button>`;
}

export function iconButton(name: IconName, label: string, click: (event: MouseEvent) => void, look = "icon-button") {
  return button(icon(name), click, { look, label });
}

export function quietButton(caption: unknown, click: (event: MouseEvent) => void) {
  return button(caption, click, { look: "button quiet" });
}

/** A small button, which may be on or off. */
export function chip(caption: unknown, click: (event: MouseEvent) => void, isPressed?: boolean) {
  return button(caption, click, { look: "chip", isPressed });
}

/** For a click that moves something else under the pointer, which the rest of a double click must leave alone. */
export function once(click: () => void): (event: MouseEvent) => void {
  return ({ detail }) => detail < 2 && click();
}

/** A card with a heading, and tools beside the heading. */
export function panel(title: string, tools: unknown, body: unknown, look = "") {
  return html`<section class="panel ${look}"><header><h2>${title}</h2>${tools}</header>${body}</section>`;
}

export function loading(words: unknown = "Loading…") {
  return html`<p class="loading" role="status">${words}</p>`;
}
