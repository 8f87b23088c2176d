// The state in localStorage, as `{ version, inputs }`.
import { isObject } from "./fields.js";
import { type State, sift, VERSION } from "./schema.js";

const KEY = "dicewright";
const DAMAGED_KEY = "dicewright.damaged";

/** The saved inputs that can be read. If any can't, `fault` says so, and the text is set aside rather than lost. */
export function load(): { inputs: Partial<State>; fault?: string } {
  const text = localStorage.getItem(KEY);
  if (text === null) return { inputs: {} };
  const read = parse(text);
  if (read.fault) {
    localStorage.setItem(DAMAGED_KEY, text);
    write(read.inputs);
  }
  return read;
}

/** Saves these inputs and leaves the rest, which another tab may have changed. */
export function save(changes: Partial<State>): void {
  write({ ...load().inputs, ...changes });
}

function write(inputs: Partial<State>): void {
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, inputs }));
}

function parse(text: string): ReturnType<typeof load> {
  const unreadable = { inputs: {}, fault: "Your saved work is damaged, so the page starts afresh." };
  try {
    const saved: unknown = JSON.parse(text);
    if (!isObject(saved) || !isObject(saved.inputs)) return unreadable;
    if (saved.version !== VERSION) {
      return { inputs: {}, fault: "Your saved work is from another version of this page, so the page starts afresh." };
    }
    const { inputs, damaged } = sift(saved.inputs);
    return damaged.length
      ? { inputs, fault: `Some saved work is damaged and was reset: ${damaged.join(", ")}.` }
      : { inputs };
  } catch {
    return unreadable;
  }
}
