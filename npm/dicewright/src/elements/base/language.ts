// Finds the language that an element stands in, and notices when that changes.

/** The connected elements' callbacks. One observer serves them all, as a log may hold thousands. */
const listeners = new Set<() => void>();
const observedRoots = new WeakSet<Node>();
let observer: MutationObserver | undefined;

/** The nearest `lang`, looking out through shadow roots. */
export function languageAt(element: Element): string | undefined {
  const root = element.getRootNode();
  if (!observedRoots.has(root)) {
    observer ??= new MutationObserver(() => {
      for (const listener of listeners) listener();
    });
    observer.observe(root, { attributeFilter: ["lang"], subtree: true });
    observedRoots.add(root);
  }
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? languageAt(root.host) : undefined);
}

/** Calls `listener` when a `lang` that `languageAt` could have read changes, until the returned function is called. */
export function onLanguageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
