/**
 * The caller's character with the wasm's changes. The wasm knows only its own fields and gives every one of them, so
 * this keeps whatever else the caller stores, at any depth, and leaves out the empty fields that it never had.
 */
export function overlay(original: unknown, changed: unknown): unknown {
  if (Array.isArray(changed)) {
    return changed.map((member, index) => overlay(Array.isArray(original) ? original[index] : undefined, member));
  }
  if (!isObject(changed)) return changed;
  const fields = new Map(isObject(original) ? Object.entries(original) : []);
  for (const [key, value] of Object.entries(changed)) {
    const merged = overlay(fields.get(key), value);
    if (merged !== undefined && !(isObject(merged) && Object.keys(merged).length === 0)) fields.set(key, merged);
  }
  return Object.fromEntries(fields);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
