// The address and the state name the same view and inputs, whichever of them changes first.
import { isSame } from "../lib/json.js";
import { readLink, writeLink } from "../state/link.js";
import { shelves } from "../state/saved.js";
import { INITIAL, isWork, type State, WORK, WORK_NAMES, type Work } from "../state/schema.js";
import { adopt, open, pick, restore, type Step, state } from "../state/store.js";
import { notify } from "../ui/notices.js";
import { redraw } from "../ui/redraw.js";
import { VIEWS, type View } from "./views.js";

/** Marks the history entries whose address this page wrote. */
const OWN_ENTRY = "dicewright";
/** Browsers refuse to change the address many times a second. This is how long a refused change waits. */
const RETRY_MS = 1000;

let current = VIEWS[0];
let retry: number | undefined;

export const currentView = (): View => current;

/** The address of the current view with its inputs. */
export function currentLink(): string {
  return new URL(writeLink(current.name, pick(current.inputs)), location.href).href;
}

export function startRouter(): void {
  restore(writeAddress);
  // The first address stays short, and fit for a bookmark, until an input changes.
  followAddress();
  addEventListener("hashchange", () => followAddress() || writeAddress("same"));
}

/** Shows what the address names, and gives whether that includes inputs. */
function followAddress(): boolean {
  clearTimeout(retry);
  const { view: name, inputs, fault } = readLink(location.hash);
  const named = VIEWS.find((view) => view.name === name);
  current = named ?? VIEWS[0];
  document.title = current === VIEWS[0] ? "dicewright" : `${current.tab} · dicewright`;
  if (fault) notify(fault);
  else if (name && !named) notify("This link is broken: it names no view of this page.");
  if (inputs) {
    const shown = completed(inputs);
    offerOwnWork(shown);
    adopt(shown);
  }
  redraw();
  return inputs !== undefined;
}

/** A link means the same to every reader, so what it leaves out is at its default. Only their work stays theirs. */
function completed(given: Partial<State>): Partial<State> {
  const inputs = { ...INITIAL, ...("notation" in given && { rolled: null }), ...given };
  const keys = current.inputs.filter((key) => key in given || !isWork(key));
  return Object.fromEntries(keys.map((key) => [key, inputs[key]]));
}

function offerOwnWork(inputs: Partial<State>): void {
  const isDisplaced = <Key extends Work>(key: Key) => {
    const value = inputs[key] as State[Key] | undefined;
    const isSampleByChoice = history.state === OWN_ENTRY && isSame(value, INITIAL[key]);
    return value !== undefined && !isSampleByChoice && shelves[key].has(state[key]) && !shelves[key].has(value);
  };
  const displaced = WORK.filter(isDisplaced);
  if (displaced.length === 0) return;
  const own = pick(displaced);
  const names = new Intl.ListFormat("en").format(displaced.map((key) => WORK_NAMES[key]));
  notify(`This address has its own ${names}. Your work is kept.`, { caption: "Open mine", take: () => open(own) });
}

function writeAddress(step: Step): void {
  clearTimeout(retry);
  const link = currentLink();
  try {
    if (step === "new" && link !== location.href) history.pushState(OWN_ENTRY, "", link);
    else history.replaceState(OWN_ENTRY, "", link);
  } catch {
    // Safari throws where the others ignore the call.
  }
  if (location.href !== link) retry = setTimeout(writeAddress, RETRY_MS, "same");
}
