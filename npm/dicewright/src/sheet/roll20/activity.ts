import type { Outline } from "dicewright/sheet/inline";
import { Pass } from "./pass.js";
import { readCharacter, type Snapshot } from "./read.js";
import { Traffic } from "./traffic.js";

/** What a worker script was built with. */
export interface Setup {
  readonly ruleset: string;
  readonly outline: Outline;
  /** Write with change events on, for the sake of the sheet's own handlers. */
  readonly events: boolean;
}

/**
 * The passes under way for one character, or for all of them where Roll20 does not say which is
 * active. It ends with the last of them, so nothing is kept from one edit to the next.
 */
export class Activity {
  readonly #setup: Setup;
  readonly #isOneCharacter: boolean;
  readonly #end: () => void;
  readonly #traffic = new Traffic();
  readonly #passes = new Set<Pass>();
  /** A pass that has not written yet, and is known to be for the same character as the next event. */
  #joinable: Pass | undefined;

  constructor(setup: Setup, character: string | undefined, end: () => void) {
    this.#setup = setup;
    this.#isOneCharacter = Boolean(character);
    this.#end = end;
  }

  opened(): void {
    // Opening always starts afresh, in case an earlier pass never got its answer.
    this.#joinable = undefined;
    this.#passFor();
  }

  changed({ sourceAttribute = "", sourceType, previousValue = "", newValue = "" }: Roll20Event): void {
    const name = sourceAttribute.toLowerCase();
    if (sourceType === "sheetworker" && this.#traffic.takeEcho(name, String(newValue))) return;
    const pass = this.#passFor();
    const written = this.#traffic.pendingValue(name);
    if (written !== undefined) pass.overwritten.set(name, { entered: newValue, written });
    const isWatched = this.#setup.outline.watched.some((watched) => watched.toLowerCase() === name);
    if (isWatched && !pass.previous.has(name)) pass.previous.set(name, previousValue);
  }

  removed({ sourceAttribute = "", removedInfo = {} }: Roll20Event): void {
    const pass = this.#passFor();
    const [row] = /^repeating_[^_]+_[^_]+/.exec((Object.keys(removedInfo)[0] ?? sourceAttribute).toLowerCase()) ?? [];
    if (row && this.#traffic.isWritingTo(row)) pass.revived.add(row);
  }

  /** The pass that will take an event into account. */
  #passFor(): Pass {
    this.#traffic.clock++;
    if (this.#joinable) return this.#joinable;
    const pass = new Pass();
    this.#passes.add(pass);
    if (this.#isOneCharacter) this.#joinable = pass;
    this.#read(pass);
    return pass;
  }

  #read(pass: Pass): void {
    this.#traffic.whenQuiet(() => {
      for (const row of pass.revived) removeRepeatingRow(row);
      pass.revived.clear();
      const { clock } = this.#traffic;
      readCharacter(this.#setup.outline, (snapshot) => {
        if (this.#traffic.clock === clock) this.#write(pass, snapshot);
        else this.#read(pass);
      });
    });
  }

  #write(pass: Pass, snapshot: Snapshot): void {
    if (this.#joinable === pass) this.#joinable = undefined;
    const finish = () => {
      this.#passes.delete(pass);
      if (this.#passes.size === 0) this.#end();
    };
    try {
      const changes = pass.changes(this.#setup.ruleset, snapshot);
      if (Object.keys(changes).length > 0) this.#traffic.write(changes, !this.#setup.events, finish);
      else finish();
    } catch (error) {
      console.error(`dicewright left this character as it is: ${error}`);
      finish();
    }
  }
}
