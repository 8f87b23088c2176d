import { html, nothing } from "lit";
import { isSame } from "../lib/json.js";
import { shelves } from "../state/saved.js";
import { INITIAL, type State, WORK_NAMES, type Work } from "../state/schema.js";
import { add, open, state } from "../state/store.js";
import { once, quietButton } from "../ui/controls.js";
import { selectField } from "../ui/fields.js";
import { notify } from "../ui/notices.js";

const MAX_NAME = 60;

interface Picker<Value> {
  label: string;
  nameOf(value: NonNullable<Value>): string;
  /** The caption of the input's initial value. */
  sample?: string;
  /** More buttons. */
  tools?: unknown;
}

/** Switches between the saved things of one kind, and removes the one that is shown. */
export function workPicker<Key extends Work>(key: Key, picker: Picker<State[Key]>) {
  const { label, nameOf, sample = "The sample", tools } = picker;
  const shelf = shelves[key];
  const shown: State[Key] = state[key];
  const saved = shelf.list();
  const caption = (value: State[Key]) =>
    value === null ? sample : nameOf(value).trim().slice(0, MAX_NAME) || "Unnamed";
  const choices = [...saved.map((value) => [value, caption(value)] as const), [INITIAL[key], sample] as const];
  const chosen = choices.find(([value]) => isSame(value, shown));
  if (!chosen) choices.unshift([shown, `${caption(shown)} (not saved)`]);

  const remove = () => {
    const putBack = shelf.remove(shown);
    open({ [key]: shelf.list()[0] ?? INITIAL[key] });
    const undo = () => {
      putBack();
      open({ [key]: shown });
    };
    notify(`Removed the ${WORK_NAMES[key]} “${caption(shown)}”.`, { caption: "Undo", take: undo });
  };
  return html`<div class="work-picker">
    ${selectField(label, choices, chosen ? chosen[0] : shown, (value) => open({ [key]: value }))}
    <div class="chips">
      ${chosen ? nothing : quietButton("Save", () => add(key, shown))} ${tools}
      ${shelf.has(shown) ? quietButton("Remove", once(remove)) : nothing}
    </div>
  </div>`;
}

/** Whether there is saved work of this kind besides what is shown. */
export function hasOthers(key: Work): boolean {
  return shelves[key].list().some((value) => !isSame(value, state[key]));
}

export function firstLine(text: string): string {
  return text.trim().split("\n", 1)[0] ?? "";
}
