// What the browser keeps: a shelf for each kind of work, the history, and the small inputs as they were last left.

import { isObject, parsed } from "../lib/json.js";
import { notify } from "../ui/notices.js";
import { isListOf } from "./fields.js";
import {
  FIELDS,
  INITIAL,
  isPastRoll,
  isWork,
  type PastRoll,
  type State,
  sift,
  VERSION,
  WORK,
  type Work,
} from "./schema.js";
import { Shelf } from "./shelf.js";
import { readStored, store } from "./storage.js";
import { upgrade } from "./upgrade.js";

const KEY = "dicewright";

export const shelves = Object.fromEntries(WORK.map((key) => [key, new Shelf<unknown>(key, FIELDS[key].accepts)])) as {
  [Key in Work]: Shelf<State[Key]>;
};

export const pastRolls = new Shelf("roll", isPastRoll);

/** Whether the text under `KEY` is the only copy of some work, and so must stay as it is. */
let isOnlyCopy = false;

/** The inputs of the last visit, with the last used work of each kind. */
export function load(): Partial<State> {
  for (const shelf of [pastRolls, ...Object.values(shelves)]) shelf.reread();
  const text = readStored(KEY);
  const { inputs, history, isOld, fault } = parse(text);
  if (fault) notify(fault);
  const writes = [
    fault === undefined || store(`${KEY}.damaged`, text),
    // Version 1 had no shelves, and kept everything in this one text.
    ...WORK.map((key) => shelve(key, inputs[key])),
    ...history.toReversed().map((roll) => pastRolls.keep(roll)),
  ];
  isOnlyCopy = writes.includes(false);
  if (fault || isOld) saveInputs({});
  const work = WORK.map((key) => [key, shelves[key].list()[0] ?? INITIAL[key]]);
  return { ...inputs, ...Object.fromEntries(work) };
}

/** Saves the small inputs among these and leaves the rest, which another tab may have changed. */
export function saveInputs(changes: Partial<State>): void {
  const small = Object.entries({ ...parse(readStored(KEY)).inputs, ...changes }).filter(([key]) => !isWork(key));
  if (!isOnlyCopy) store(KEY, JSON.stringify({ version: VERSION, inputs: Object.fromEntries(small) }));
}

function shelve<Key extends Work>(key: Key, value: State[Key] | undefined): boolean {
  return value === undefined || value === INITIAL[key] || shelves[key].keep(value);
}

function parse(text: string | null): { inputs: Partial<State>; history: PastRoll[]; isOld?: boolean; fault?: string } {
  const nothing = { inputs: {}, history: [] };
  if (text === null) return nothing;
  const saved = parsed(text);
  if (!isObject(saved) || !isObject(saved.inputs)) {
    return { ...nothing, fault: "Your saved work is damaged, so the page starts afresh." };
  }
  const isOld = saved.version === 1;
  if (!isOld && saved.version !== VERSION) {
    return { ...nothing, fault: "Your saved work is from another version of this page, so the page starts afresh." };
  }
  const { history = [], ...values } = isOld ? upgrade(saved.inputs) : saved.inputs;
  const { inputs, damaged } = sift(values);
  const isHistory = isListOf(isPastRoll)(history);
  if (!isHistory) damaged.push("history");
  const fault = damaged.length ? `Some saved work is damaged and was reset: ${damaged.join(", ")}.` : undefined;
  return { inputs, history: isHistory ? history : [], isOld, fault };
}
