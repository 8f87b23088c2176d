import { type Choice, Engine, type Explanation, type Form, type SheetRoll } from "../../generated/sheet.js";
import { invalidOption, requireText } from "../runtime/error.js";
import { type Attributes, type Changes, kindOf, type Pairs, readPairs } from "./attributes.js";
import { Lease } from "./lease.js";
import { Draft, Ledger } from "./ledger.js";
import { compile, describeForm } from "./rulesets.js";
import { wasm } from "./wasm.js";
import { escaped, jsonOf, unescaped, unescapedData } from "./wire.js";

/**
 * One character, kept in line with a ruleset. Names match in any letter case. It can be the `context` of a roll.
 * A call that throws changes nothing, and a sheet that is no longer needed is simply dropped.
 */
export class Sheet {
  readonly #ruleset: string;
  readonly #lease = new Lease();
  readonly #listeners = new Set<(changes: Changes) => void>();
  #ledger!: Ledger;
  #isOpen = false;
  #isEngineAhead = false;

  /** Takes the text of a ruleset, and a character's attributes as they are. Nothing is worked out until `open`. */
  constructor(ruleset: string, attributes: Readonly<Attributes> = {}) {
    this.#ruleset = ruleset;
    wasm.call(() => this.#load(readPairs(attributes, "attributes")));
  }

  /** Migrates the character to the ruleset's version, and brings every derived value in line. */
  open(): Changes {
    return this.#change((engine, draft) => engine.open(draft));
  }

  /** Writes attributes in one transaction. A name with a new row id creates that row. */
  set(values: Readonly<Attributes>): Changes {
    const json = jsonOf(readPairs(values, "values"));
    return this.#change((engine, draft) => engine.set(json, draft));
  }

  /** Deletes `repeating_<section>_<id>`. The row's own attributes are not among the changes. */
  removeRow(row: string): Changes {
    requireText(row, "row");
    return this.#change((engine, draft) => engine.removeRow(escaped(row), draft));
  }

  /** An attribute's value, or its default if nothing is stored. A row that is not there has neither. */
  get(name: string): string | number | undefined {
    requireText(name, "name");
    return unescaped(wasm.call(() => this.#engine().get(escaped(name))));
  }

  /** Every stored attribute, entered or derived: all that is needed to save the character. */
  attributes(): Attributes {
    return this.#ledger.attributes();
  }

  /** The ids of the rows of a section, such as `"skills"`, in the order that Roll20 shows them. */
  rows(section: string): string[] {
    requireText(section, "section");
    return wasm.call(() => this.#engine().rows(escaped(section))).map(unescaped);
  }

  /** The rule and the inputs behind a value, as a tree. */
  explain(name: string): Explanation {
    requireText(name, "name");
    return unescapedData(wasm.call(() => this.#engine().explain(escaped(name))));
  }

  /** How to draw the sheet, with labels in `locale` where the ruleset has them. */
  describe(locale = ""): Form {
    return describeForm(this.#ruleset, locale);
  }

  /** The rows that an attribute of the type `"row"` can point at now. */
  choices(name: string): Choice[] {
    requireText(name, "name");
    return unescapedData(wasm.call(() => this.#engine().choices(escaped(name))));
  }

  /** A roll of the character, or `repeating_<section>_<id>_<roll>` of a row, ready for `evaluate` or `rollCheck`. */
  roll(name: string, locale = ""): SheetRoll {
    requireText(name, "name");
    requireText(locale, "locale");
    return unescapedData(wasm.call(() => this.#engine().roll(escaped(name), locale)));
  }

  /** Has `listener` called after every `open`, `set` and `removeRow` that succeeds. Returns what ends that. */
  subscribe(listener: (changes: Changes) => void): () => void {
    if (typeof listener !== "function") throw invalidOption(`\`listener\` must be a function, not ${kindOf(listener)}`);
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #change(run: (engine: Engine, draft: Draft) => void): Changes {
    const changes = wasm.call(() => {
      const engine = this.#engine();
      const draft = new Draft(this.#ledger);
      // From here until the ledger has the changes, the engine is ahead of it, and can't be used again after a failure.
      this.#isEngineAhead = true;
      run(engine, draft);
      this.#lease.hold(this, engine, this.#ledger.weight + draft.weight);
      this.#ledger.commit(draft);
      this.#isEngineAhead = false;
      this.#isOpen = true;
      return draft.changes;
    });
    if (this.#listeners.size > 0) this.#announce(changes);
    return changes;
  }

  /** The edit has been made, so a listener's error can't be its caller's. It surfaces as an unhandled rejection. */
  #announce(changes: Changes): void {
    for (const listener of [...this.#listeners]) {
      try {
        listener(changes);
      } catch (error) {
        void Promise.reject(error);
      }
    }
  }

  #engine(): Engine {
    if (this.#isEngineAhead) this.#lease.end();
    return this.#lease.engine ?? this.#load(this.#ledger.pairs());
  }

  #load(pairs: Pairs): Engine {
    const ids = new Uint32Array(pairs.length);
    const engine = new Engine(compile(this.#ruleset), jsonOf(pairs), ids);
    const ledger = new Ledger(pairs, ids);
    if (this.#isOpen) {
      const draft = new Draft(ledger);
      engine.refresh(draft);
      ledger.commit(draft);
    }
    this.#lease.hold(this, engine, ledger.weight);
    this.#ledger = ledger;
    this.#isEngineAhead = false;
    return engine;
  }
}
