// The inputs of this tab, and the three ways in which they change: an edit, a switch to other work, and an address.

import { isSame } from "../lib/json.js";
import { notify } from "../ui/notices.js";
import { redraw } from "../ui/redraw.js";
import { load, pastRolls, saveInputs, shelves } from "./saved.js";
import { INITIAL, type State, WORK, WORK_NAMES, type Work } from "./schema.js";

/** Whether a change stays in the browser's history entry, or makes a new one so that Back undoes it. */
export type Step = "same" | "new";

const current = { ...INITIAL };
/** The inputs that an address brought. Looking at a link saves nothing: these wait for the visitor's first change. */
let adopted: Partial<State> = {};
/** The kinds of work that were edited here since another tab last changed them. */
const editedHere = new Set<Work>();
let report: (step: Step) => void;

export const state: Readonly<State> = current;

/** Takes up the saved work, and from now on what other tabs do to it. */
export function restore(onChange: (step: Step) => void): void {
  report = onChange;
  Object.assign(current, load());
  addEventListener("storage", ({ key }) => followOtherTabs(key === null ? undefined : [key]));
  // A page that the browser kept for Back has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && followOtherTabs());
}

/** The visitor's edit. Work is changed in place on its shelf. */
export function edit(changes: Partial<State>): void {
  const replace = <Key extends Work>(key: Key) => {
    const value = changes[key] as State[Key] | undefined;
    if (value === undefined || isSame(value, current[key])) return;
    shelves[key].replace(current[key], value);
    editedHere.add(key);
  };
  WORK.forEach(replace);
  commit(changes, "same");
}

/** Shows something else, such as an example or another character. What was shown stays on its shelf, and behind Back. */
export function open(changes: Partial<State>): void {
  const touch = <Key extends Work>(key: Key) => {
    const value = changes[key] as State[Key] | undefined;
    if (value !== undefined && shelves[key].has(value)) shelves[key].keep(value);
  };
  WORK.forEach(touch);
  commit(changes, "new");
}

/** Puts new work on its shelf, and opens it. */
export function add<Key extends Work>(key: Key, value: State[Key], others: Partial<State> = {}): void {
  shelves[key].keep(value);
  commit({ ...others, [key]: value }, "new");
}

/** Shows what an address names. */
export function adopt(inputs: Partial<State>): void {
  adopted = { ...adopted, ...inputs };
  Object.assign(current, inputs);
  redraw();
}

/** The current values of some inputs. */
export function pick<Key extends keyof State>(keys: readonly Key[]): Pick<State, Key> {
  return Object.fromEntries(keys.map((key) => [key, current[key]])) as Pick<State, Key>;
}

function commit(changes: Partial<State>, step: Step): void {
  Object.assign(current, changes);
  saveInputs({ ...adopted, ...changes });
  adopted = {};
  report(step);
  redraw();
}

function followOtherTabs(keys?: string[]): void {
  const follow = <Key extends Work>(key: Key) => {
    const shelf = shelves[key];
    const change = shelf.reread(keys).find(({ before }) => isSame(before, current[key]));
    if (!change) return;
    current[key] = change.after;
    report("same");
    if (!editedHere.delete(key)) return;
    const offer = { caption: "Keep this tab’s too", take: () => add(key, change.before) };
    notify(`Another tab changed your ${WORK_NAMES[key]}.`, offer);
  };
  WORK.forEach(follow);
  pastRolls.reread(keys);
  redraw();
}
