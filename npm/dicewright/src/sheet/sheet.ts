import { Engine, type Explanation } from "../../generated/sheet.js";
import { requireText } from "../runtime/error.js";
import { type Attributes, type Changes, type Pairs, readPairs } from "./attributes.js";
import { Lease } from "./lease.js";
import { Ledger } from "./ledger.js";
import { compile } from "./rulesets.js";
import { wasm } from "./wasm.js";
import { escaped, packed, unescaped } from "./wire.js";

/**
 * One character, kept in line with a ruleset. Names match in any letter case.
 * A call that throws changes nothing, and a sheet that is no longer needed is simply dropped.
 */
export class Sheet {
  readonly #ruleset: string;
  readonly #lease = new Lease();
  #ledger!: Ledger;
  #isOpen = false;

  /** Takes the text of a ruleset, and a character's attributes as they are. Nothing is worked out until `open`. */
  constructor(ruleset: string, attributes: Readonly<Attributes> = {}) {
    this.#ruleset = ruleset;
    wasm.call(() => this.#load(readPairs(attributes, "attributes")));
  }

  /** Migrates the character to the ruleset's version, and brings every derived value in line. */
  open(): Changes {
    return this.#change((engine) => engine.open(this.#ledger));
  }

  /** Writes attributes in one transaction. A name with a new row id creates that row. */
  set(values: Readonly<Attributes>): Changes {
    const [texts, numbers] = packed(readPairs(values, "values"));
    return this.#change((engine) => engine.set(texts, numbers, this.#ledger));
  }

  /** Deletes `repeating_<section>_<id>`. The row's own attributes are not among the changes. */
  removeRow(row: string): Changes {
    requireText(row, "row");
    return this.#change((engine) => engine.removeRow(escaped(row), this.#ledger));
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
    return unescapedTree(wasm.call(() => this.#engine().explain(escaped(name))));
  }

  #change(run: (engine: Engine) => void): Changes {
    return wasm.call(() => {
      const engine = this.#engine();
      run(engine);
      this.#isOpen = true;
      this.#lease.hold(this, engine, this.#ledger.weight);
      return this.#ledger.takeChanges();
    });
  }

  #engine(): Engine {
    return this.#lease.engine ?? this.#load(this.#ledger.pairs());
  }

  #load(pairs: Pairs): Engine {
    const ids = new Uint32Array(pairs.length / 2);
    const engine = new Engine(compile(this.#ruleset), ...packed(pairs), ids);
    this.#ledger = new Ledger(pairs, ids);
    if (this.#isOpen) engine.refresh(this.#ledger);
    this.#lease.hold(this, engine, this.#ledger.weight);
    return engine;
  }
}

function unescapedTree(node: Explanation): Explanation {
  return { ...node, name: unescaped(node.name), value: unescaped(node.value), inputs: node.inputs.map(unescapedTree) };
}
