import type { State } from "../state/schema.js";
import { pick, update } from "../state/store.js";
import { notify } from "./notices.js";

/** Replaces inputs that took the visitor time to make, with a notice that offers them back. */
export function replaceWork(changes: Partial<State>, message: string): void {
  const before = pick(Object.keys(changes) as (keyof State)[]);
  update(changes);
  notify(message, { caption: "Undo", take: () => update(before) });
}
