// Shows the view that the address names, and keeps the address carrying that view's inputs.
import { readLink, writeLink } from "../state/link.js";
import { INITIAL, type State } from "../state/schema.js";
import { isSaved, pick, state, stopWatching, update, watch } from "../state/store.js";
import { button } from "../ui/controls.js";
import { type Child, fill, h } from "../ui/dom.js";
import { problem, toDiagnostic } from "../ui/problems.js";
import { notify } from "./notices.js";
import { replaceWork } from "./undo.js";
import { VIEWS, type View } from "./views.js";

/** Inputs that take long to make, which a link must not replace without a way back. */
const WORK = ["character", "card", "hero", "rows"] as const;

/** Marks the history entries whose address this page wrote. The saved state is never older than those. */
const OWN_ENTRY = "dicewright";

let current = VIEWS[0];
let visits = 0;

const tabs = VIEWS.map(({ name, tab }) => h("a", { href: `#${name}` }, tab));
export const navigation = h("nav", { "aria-label": "Views" }, tabs);

/** The address of the current view with its inputs. */
export function currentLink(): string {
  return new URL(writeLink(current.name, pick(current.inputs)), location.href).href;
}

export function startRouter(main: HTMLElement): void {
  addEventListener("hashchange", () => follow(main));
  follow(main);
}

function follow(main: HTMLElement): void {
  const { view: name, inputs, fault } = readLink(location.hash);
  const named = VIEWS.find((view) => view.name === name);
  current = named ?? VIEWS[0];
  stopWatching();
  if (history.state !== OWN_ENTRY || !isSaved()) {
    if (fault) notify(fault);
    else if (name && !named) notify("This link is broken: it names no view of this page.");
    adopt(inputs);
  }
  history.replaceState(OWN_ENTRY, "");
  void show(current, main);
}

function adopt(inputs: Partial<State>): void {
  const differs = (key: keyof State, other: unknown) => JSON.stringify(state[key]) !== JSON.stringify(other);
  const replacesWork = WORK.some((key) => key in inputs && differs(key, inputs[key]) && differs(key, INITIAL[key]));
  if (replacesWork) replaceWork(inputs, "This link took the place of your own work.");
  else update(inputs);
}

async function show(view: View, main: HTMLElement): Promise<void> {
  const visit = ++visits;
  document.title = view === VIEWS[0] ? "dicewright" : `${view.tab} · dicewright`;
  for (const tab of tabs) tab.ariaCurrent = tab.hash === `#${view.name}` ? "page" : null;
  const heading = h("div", { class: "intro" }, h("h1", {}, view.title), h("p", {}, view.summary));
  const present = (content: Child) => visit === visits && fill(main, heading, content);
  present(h("p", { class: "loading" }, "Loading…"));
  try {
    const { prepare, mount } = await view.load();
    await prepare?.();
    if (visit !== visits) return;
    present(mount());
    mirrorInAddress(view);
  } catch (error) {
    present([
      problem(toDiagnostic(error)),
      h(
        "p",
        {},
        button("Reload", () => location.reload()),
      ),
    ]);
  }
}

/** The address stays short, and fit for a bookmark, until an input is edited. */
function mirrorInAddress(view: View): void {
  let isEdited = false;
  watch(view.inputs, () => {
    try {
      if (isEdited) history.replaceState(OWN_ENTRY, "", currentLink());
    } catch {
      // Safari limits how often the address may change. The next edit catches up.
    }
    isEdited = true;
  });
}
