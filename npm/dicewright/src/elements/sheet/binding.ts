// Ties each drawn piece of a sheet to the names that it shows, so that an edit redraws those pieces and no others.
import { AsyncDirective, type DirectiveResult, directive } from "lit/async-directive.js";
import type { Changes, Sheet } from "../../entries/sheet.js";

/** The key of pieces that any edit may change. */
export const ANY_EDIT = "*";

/** The key of a section's list of rows. */
export const rowsKey = (section: string) => `repeating_${section}`;

/** A sheet, and the pieces that watch it. A key is an attribute's name in any case, or a name that the form makes up. */
export class Binding {
  readonly sheet: Sheet;
  readonly #watchers = new Map<string, Set<() => void>>();
  /** The rows of each section as they were last drawn. */
  readonly #rows = new Map<string, string[]>();
  readonly #opened = new Map<string, boolean>();

  constructor(sheet: Sheet) {
    this.sheet = sheet;
  }

  /** A piece of a template that is drawn again whenever `key` is notified. */
  watch(key: string, draw: () => unknown): DirectiveResult {
    return watch(this, key, draw);
  }

  listen(key: string, redraw: () => void): () => void {
    const name = key.toLowerCase();
    const watchers = this.#watchers.get(name) ?? new Set();
    this.#watchers.set(name, watchers.add(redraw));
    return () => {
      if (watchers.delete(redraw) && watchers.size === 0) this.#watchers.delete(name);
    };
  }

  notify(key: string): void {
    for (const redraw of [...(this.#watchers.get(key.toLowerCase()) ?? [])]) redraw();
  }

  /** Redraws what an edit changed. Rows come first, so that nothing is drawn for one that has gone. */
  apply(changes: Changes): void {
    for (const [section, drawn] of [...this.#rows]) {
      const rows = this.sheet.rows(section);
      if (rows.length !== drawn.length || rows.some((id, index) => id !== drawn[index])) this.notify(rowsKey(section));
    }
    for (const name of [...Object.keys(changes), ANY_EDIT]) this.notify(name);
  }

  rows(section: string): string[] {
    const rows = this.sheet.rows(section);
    this.#rows.set(section, rows);
    return rows;
  }

  /** Whether something that folds is open. */
  isOpen(key: string, atFirst = false): boolean {
    return this.#opened.get(key) ?? atFirst;
  }

  setOpen(key: string, isOpen: boolean): void {
    this.#opened.set(key, isOpen);
    this.notify(key);
  }
}

class Watch extends AsyncDirective {
  #watched: { binding: Binding; key: string; draw: () => unknown } | undefined;
  #stop: (() => void) | undefined;

  render(binding: Binding, key: string, draw: () => unknown): unknown {
    this.#watched = { binding, key, draw };
    if (this.isConnected) this.#listen();
    return draw();
  }

  #listen(): void {
    this.#stop?.();
    this.#stop = this.#watched?.binding.listen(this.#watched.key, () => {
      if (this.isConnected) this.setValue(this.#watched?.draw());
    });
  }

  protected override disconnected(): void {
    this.#stop?.();
  }

  protected override reconnected(): void {
    this.#listen();
  }
}

const watch = directive(Watch);
