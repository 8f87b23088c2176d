// Builds DOM with calls. A string is always a text node, so nothing is ever read as HTML.

export type Child = Node | string | false | null | undefined | readonly Child[];

type Listeners = { [Name in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Name]) => void };

/** Attributes by name, and event listeners under `on`. One that is `false` or `undefined` is left out. */
export interface Props {
  on?: Listeners;
  [attribute: string]: string | number | boolean | undefined | Listeners;
}

/** An HTML element. */
export function h<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, props: Props = {}, ...children: Child[]) {
  return fill(assign(document.createElement(tag), props), children);
}

/** An SVG element. */
export function svg<Tag extends keyof SVGElementTagNameMap>(tag: Tag, props: Props = {}, ...children: Child[]) {
  return fill(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), props), children);
}

/** Replaces an element's children. */
export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  const fragment = document.createDocumentFragment();
  const add = (child: Child) => {
    if (typeof child === "string" || child instanceof Node) fragment.append(child);
    else if (child) child.forEach(add);
  };
  add(children);
  parent.replaceChildren(fragment);
  return parent;
}

/** Replaces an element's children, and hands the focus to the new control with the same `data-key`. */
export function refill(parent: Element, ...children: Child[]): void {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(parent, children);
  if (key) parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

/** Sets custom properties. A `style` attribute would break the Content-Security-Policy. */
export function styled<Target extends HTMLElement | SVGElement>(
  element: Target,
  properties: Record<`--${string}`, string | number>,
): Target {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, String(value));
  return element;
}

/** The class names that apply. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

let lastId = 0;

/** An id that no other element has. */
export function uniqueId(): string {
  return `id-${++lastId}`;
}

function assign<Target extends Element>(element: Target, { on = {}, ...attributes }: Props): Target {
  for (const [name, listener] of Object.entries(on)) element.addEventListener(name, listener as EventListener);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}
