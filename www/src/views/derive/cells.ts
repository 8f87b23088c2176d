import type { Attributes, Changes, Sheet } from "dicewright/sheet";
import { currentSheet, edit } from "../../character/character.js";
import { button, type Choices, options, VERBATIM } from "../../ui/controls.js";
import { fill, h, type Props } from "../../ui/dom.js";
import { numeral } from "../../ui/format.js";
import { problemsOf } from "../../ui/problems.js";
import type { Inspector } from "./inspector.js";

/** A control's name for a screen reader, which follows the name of its row. */
type Label = () => string;

/** Makes the controls of one drawing of the sheet, and keeps them in line with it. */
export class Cells {
  readonly sheet = currentSheet();
  readonly inspector: Inspector;
  readonly #refreshers: (() => void)[] = [];
  readonly #values = new Map<string, HTMLElement>();

  constructor(inspector: Inspector) {
    this.inspector = inspector;
  }

  text(name: string): string {
    return String(this.sheet.get(name) ?? "");
  }

  /** Runs now, and after each edit. */
  follow(refresh: () => void): void {
    this.#refreshers.push(refresh);
    refresh();
  }

  /** Gives an element a label that follows the sheet. */
  labelled<Target extends HTMLElement>(element: Target, label: Label): Target {
    this.follow(() => element.setAttribute("aria-label", label()));
    return element;
  }

  change(run: (sheet: Sheet) => Changes): Changes {
    const changes = edit(run);
    for (const refresh of this.#refreshers) refresh();
    this.flash(changes);
    this.inspector.edited(changes);
    return changes;
  }

  set(values: Attributes): Changes {
    return this.change((sheet) => sheet.set(values));
  }

  flash(changes: Changes): void {
    for (const element of this.#values.values()) element.classList.remove("changed");
    // Reading the layout lets a value that changes twice in a row flash twice.
    void document.body.offsetWidth;
    for (const name of Object.keys(changes)) this.#values.get(name.toLowerCase())?.classList.add("changed");
  }

  /** A derived value, which explains itself when pressed. */
  value(name: string, label: Label): HTMLElement {
    const element = button("", () => this.inspector.explain(name, label()), { class: "value", "data-key": name });
    this.#values.set(name.toLowerCase(), element);
    this.follow(() => {
      const value = this.sheet.get(name);
      element.textContent = typeof value === "number" ? numeral(value) : value || "–";
    });
    return this.labelled(element, () => `${label()}: ${element.textContent}. Explain`);
  }

  /** An input, and the place for its problems. A number that can't be read leaves the sheet as it was. */
  input(name: string, label: Label, props: Props = {}): HTMLElement[] {
    const input = h("input", { ...VERBATIM, "data-key": name, value: this.text(name), ...props });
    const problems = problemsOf(input);
    input.addEventListener("input", () =>
      problems.attempt(() => {
        if (input.validity.badInput) throw new Error("Enter a number.");
        this.set({ [name]: input.value });
      }),
    );
    return [this.labelled(input, label), problems.element];
  }

  /** A select that also lists the stored value, if that is none of the choices. */
  choice(name: string, label: Label, choices: Choices): HTMLElement {
    const stored = this.text(name);
    const listed: Choices = choices.some(([value]) => value === stored) ? choices : [...choices, [stored, stored]];
    const select = h("select", { "data-key": name, on: { change: () => this.set({ [name]: select.value }) } });
    fill(select, options(listed)).value = stored;
    return this.labelled(select, label);
  }
}
