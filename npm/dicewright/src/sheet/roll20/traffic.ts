import type { Changes } from "dicewright/sheet/inline";

/** How often to look whether a write has been acknowledged, before taking its callback for lost. */
const MAX_POLLS = 200;

interface Write {
  readonly values: ReadonlyMap<string, string>;
  /** The names whose change event has yet to come back. */
  readonly echoes: Set<string>;
}

/**
 * What is under way between the worker and the page. Roll20 has no transactions, so a read can be
 * trusted only if no write was in flight and nothing happened before its answer came.
 */
export class Traffic {
  /** Goes up with each event and each write. */
  clock = 0;
  readonly #writes = new Set<Write>();

  write(changes: Changes, silent: boolean, then: () => void): void {
    const values = new Map(Object.entries(changes).map(([name, value]) => [name, String(value)]));
    const write = { values, echoes: new Set(silent ? [] : values.keys()) };
    this.clock++;
    this.#writes.add(write);
    setAttrs(changes, { silent }, () => {
      this.#writes.delete(write);
      then();
    });
  }

  /** Waits for the writes in flight. It polls through the API, as a timer would lose the active character. */
  whenQuiet(then: () => void, polls = 0): void {
    if (polls === MAX_POLLS) this.#writes.clear();
    if (this.#writes.size === 0) then();
    else getAttrs([], () => this.whenQuiet(then, polls + 1));
  }

  /** What a write in flight is about to put in an attribute. */
  pendingValue(name: string): string | undefined {
    return [...this.#writes].map(({ values }) => values.get(name)).find((value) => value !== undefined);
  }

  isWritingTo(row: string): boolean {
    return [...this.#writes].some(({ values }) => [...values.keys()].some((name) => name.startsWith(`${row}_`)));
  }

  /** Whether a worker's change is the echo of a write in flight, which then expects it no more. */
  takeEcho(name: string, value: string): boolean {
    return [...this.#writes].some(({ values, echoes }) => values.get(name) === value && echoes.delete(name));
  }
}
