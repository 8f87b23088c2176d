import { type Child, h, type Props, uniqueId } from "./dom.js";
import { type IconName, icon } from "./icons.js";

/** For inputs that hold code rather than words. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

/** The values of a select, each with its caption. */
export type Choices<Value extends string = string> = readonly (readonly [value: Value, caption: string])[];

export function button(caption: Child, click: () => void, props: Props = {}): HTMLButtonElement {
  return h("button", { type: "button", class: "button", ...props, on: { ...props.on, click } }, caption);
}

export function iconButton(name: IconName, label: string, click: () => void, props: Props = {}): HTMLButtonElement {
  return button(icon(name), click, { class: "icon-button", "aria-label": label, title: label, ...props });
}

/** A control under its label. */
export function field(label: string, control: HTMLElement, ...after: Child[]): HTMLElement {
  control.id ||= uniqueId();
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, after);
}

export function options(choices: Choices): HTMLOptionElement[] {
  return choices.map(([value, caption]) => h("option", { value }, caption));
}

export function select<Value extends string>(
  choices: Choices<Value>,
  chosen: string,
  choose: (value: Value) => void,
  props: Props = {},
): HTMLSelectElement {
  const element = h("select", { ...props, on: { change: () => choose(element.value as Value) } }, options(choices));
  element.value = chosen;
  return element;
}

/** A button that is on or off. */
export function toggle(caption: Child, isOn: boolean, click: () => void, props: Props = {}): HTMLButtonElement {
  return button(caption, click, { class: "chip", "aria-pressed": String(isOn), ...props });
}

/** A card with a heading, and tools beside the heading. */
export function panel(title: string, tools: Child, ...children: Child[]): HTMLElement {
  return h("section", { class: "panel" }, h("header", {}, h("h2", {}, title), tools), children);
}
