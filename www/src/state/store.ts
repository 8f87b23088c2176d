import { load, save } from "./saved.js";
import { INITIAL, type State } from "./schema.js";

const current = { ...INITIAL };
let watchers: { keys: readonly (keyof State)[]; run: () => void }[] = [];
let warn: (message: string) => void;
let saving = false;

/** The page's inputs. */
export const state: Readonly<State> = current;

/** Takes up the saved work. `notify` hears of damage now, and of a failure to save later. */
export function restore(notify: (message: string) => void): void {
  warn = notify;
  saving = true;
  withStorage(() => {
    const { inputs, fault } = load();
    Object.assign(current, inputs);
    if (fault) notify(fault);
  });
}

/** Whether the work will survive a reload. */
export function isSaved(): boolean {
  return saving;
}

/** Changes inputs, saves them, and runs their watchers. */
export function update(changes: Partial<State>): void {
  Object.assign(current, changes);
  withStorage(() => save(changes));
  for (const { keys, run } of [...watchers]) if (keys.some((key) => key in changes)) run();
}

/** Runs now, and after each change to one of `keys` until the view is left. */
export function watch(keys: readonly (keyof State)[], run: () => void): void {
  watchers.push({ keys, run });
  run();
}

export function stopWatching(): void {
  watchers = [];
}

/** The current values of some inputs. */
export function pick<Key extends keyof State>(keys: readonly Key[]): Pick<State, Key> {
  return Object.fromEntries(keys.map((key) => [key, current[key]])) as Pick<State, Key>;
}

function withStorage(use: () => void): void {
  try {
    use();
  } catch {
    if (saving) warn("Your browser would not save your work. Copy a link to keep it.");
    saving = false;
  }
}
