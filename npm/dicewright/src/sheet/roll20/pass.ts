import { type Attributes, type Changes, Sheet } from "dicewright/sheet/inline";
import type { Snapshot } from "./read.js";

/** One read, one recomputation and one write, with what its events told that the attributes don't. */
export class Pass {
  /** What each input with an `on change` rule held before. */
  readonly previous = new Map<string, string | number>();
  /** Edits that one of our writes, already on its way, will land on top of. */
  readonly overwritten = new Map<string, { entered: string | number; written: string }>();
  /** Removed rows that one of our writes, already on its way, will bring back. */
  readonly revived = new Set<string>();

  /** What must be written to bring the character in line. */
  changes(ruleset: string, { stored, rows }: Snapshot): Changes {
    const before = new Map(stored);
    const edit: Attributes = {};
    for (const [name, value] of this.previous) {
      before.set(name, value);
      edit[name] = stored.get(name) ?? "";
    }
    for (const [name, { entered, written }] of this.overwritten) {
      if (String(stored.get(name)) === written) edit[name] = entered;
    }
    // A row counts even if none of its attributes is one that the ruleset declares.
    for (const row of rows) before.set(`${row}_`, "");

    const changed = Object.entries(new Sheet(ruleset, Object.fromEntries(before)).set(edit));
    const lowered = changed.map(([name, value]) => [name.toLowerCase(), value] as const);
    return Object.fromEntries(lowered.filter(([name, value]) => stored.get(name)?.toString() !== String(value)));
  }
}
