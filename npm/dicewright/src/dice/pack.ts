// Checks a result that may have been stored, sent or tampered with, and writes it as the numbers that
// `crates/wasm/src/dice/stored.rs` describes.
import type { Comparison, DieResult, RollPart, RollResult, SelectSpec } from "../../generated/dicewright.js";
import { DicewrightError } from "../runtime/error.js";
import { COMPARATORS, DIALECTS, DIE_MODIFIERS, OPERATORS, TALLY_RULES, VARIANTS } from "./names.js";

// No roll goes past these, which follow from the core's limits. A result that refers to itself does.
const MAX_DEPTH = 400;
const MAX_HEIGHT = 3_000;
const MAX_PARTS = 50_000;
const MAX_ITEMS = 8_000_000;
const MAX_TEXT_LENGTH = 1_000_000;

const ABSENT = Number.NaN;

type Pair = readonly [tag: number, value: number];

/** What a part holds besides its total and label, in the places that are the same for every type. */
interface Fields {
  type: number;
  children?: readonly RollPart[];
  variant?: number;
  flag?: boolean | undefined;
  first?: number;
  second?: number;
  name?: string;
  pairs?: readonly Pair[];
  rolls?: readonly DieResult[];
}

export function pack(result: RollResult): Float64Array {
  try {
    return new Packer().result(result);
  } catch (error) {
    throw error instanceof DicewrightError ? error : invalid("parts", { cause: error });
  }
}

class Packer {
  readonly #numbers: number[] = [];
  readonly #places = new Map<DieResult, number>();
  #parts = 0;
  #items = 0;
  #textLength = 0;

  result(result: RollResult): Float64Array {
    const total = number(result?.total, "total");
    this.#numbers.push(total, oneOf(result.dialect ?? "standard", DIALECTS, "dialect"), maybe(result.degree, "degree"));
    this.#part(result.parts, 0);
    return new Float64Array(this.#numbers);
  }

  /** A long sum is a deep tree, which is too much to recurse into. */
  #part(part: RollPart, depth: number): void {
    const operations: Extract<RollPart, { type: "binaryOp" }>[] = [];
    let first = part;
    for (; first?.type === "binaryOp" && operations.length <= MAX_HEIGHT; first = first.left) operations.push(first);
    this.#parts += operations.length + 1;
    if (!first || depth > MAX_DEPTH || this.#parts > MAX_PARTS) throw invalid("parts");

    const fields = this.#fields(first);
    for (const child of fields.children ?? []) this.#part(child, depth + 1);
    this.#write(first, fields, fields.children?.length ?? 0);
    for (const operation of operations.reverse()) {
      this.#part(operation.right, depth + 1);
      this.#write(operation, { type: 6, variant: oneOf(operation.operator, OPERATORS, "operator") }, 2);
    }
  }

  #fields(part: RollPart): Fields {
    switch (part.type) {
      case "literal":
        return { type: 0, first: number(part.value, "value") };
      case "variable":
        return { type: 1, name: text(part.name, "name"), first: number(part.value, "value") };
      case "dice":
        return {
          type: 2,
          first: number(part.count, "count"),
          second: number(part.sides, "sides"),
          ...this.#rolls(part),
        };
      case "fateDice":
        return { type: 3, first: number(part.count, "count"), ...this.#rolls(part) };
      case "coin":
        return { type: 4, first: number(part.count, "count"), ...this.#rolls(part) };
      case "grouped":
        return { type: 5, children: [part.inner] };
      case "unaryOp":
        return { type: 7, children: [part.operand] };
      case "functionCall":
        return { type: 8, name: text(part.name, "name"), children: this.#list(part.args, "args") };
      case "group": {
        const kept = this.#list(part.keptIndices ?? [], "keptIndices");
        const pairs = kept.map((index): Pair => [0, number(index, "keptIndices")]);
        return { type: 9, children: this.#list(part.parts, "parts"), flag: !!part.keptIndices, pairs };
      }
      case "versus":
        return { type: 10, children: [part.roll, part.dc], first: number(part.degree, "degree") };
      default:
        return { ...this.#modifier(part), children: "target" in part ? [part.target] : fail("target") };
    }
  }

  #modifier(part: RollPart): Fields {
    switch (part.type) {
      case "modifier":
        return { type: 11, pairs: this.#list(part.specs, "specs").map(selection) };
      case "explode": {
        const [variant, pairs] = [oneOf(part.variant, VARIANTS, "variant"), maybeComparison(part.threshold)];
        return { type: 12, variant, pairs, flag: part.once, first: maybe(part.cap, "cap"), ...this.#rolls(part) };
      }
      case "reroll": {
        const pairs = [part.condition, ...this.#list(part.otherConditions ?? [], "otherConditions")].map(comparison);
        return { type: 13, pairs, flag: part.once, first: maybe(part.cap, "cap"), ...this.#rolls(part) };
      }
      case "dieBound":
        return { type: 14, variant: oneOf(part.bound, ["min", "max"], "bound"), first: number(part.value, "value") };
      case "sort":
        return { type: 15, variant: oneOf(part.order, ["ascending", "descending"], "order"), ...this.#rolls(part) };
      case "critThreshold": {
        const successes = this.#list(part.successThresholds, "successThresholds");
        const all = [...successes, ...this.#list(part.failThresholds, "failThresholds")];
        const pairs = all.map((test): Pair => (typeof test === "string" ? [0, ABSENT] : comparison(test)));
        return { type: 16, first: successes.length, pairs };
      }
      case "successCount": {
        const pairs = [comparison(part.threshold), ...maybeComparison(part.failThreshold)];
        return {
          type: 17,
          pairs,
          first: number(part.successes, "successes"),
          second: number(part.failures, "failures"),
        };
      }
      case "tally":
        return { type: 18, variant: oneOf(part.rule, TALLY_RULES, "rule"), pairs: maybeComparison(part.condition) };
      case "margin":
        return { type: 19, pairs: [comparison(part.threshold)] };
      case "match": {
        const [first, second] = [number(part.size, "size"), number(part.sets, "sets")];
        return { type: 20, first, second, flag: part.counted, pairs: maybeComparison(part.condition) };
      }
      default:
        return fail("type");
    }
  }

  #write(part: RollPart, fields: Fields, children: number): void {
    const { type, variant = 0, flag, first = ABSENT, second = ABSENT, name, pairs = [], rolls = [] } = fields;
    this.#numbers.push(type, number(part.total, "total"), variant, flag ? 1 : 0, first, second, children);
    this.#text(part.label ?? undefined, "label");
    this.#text(name, "name");
    this.#numbers.push(pairs.length);
    for (const pair of pairs) this.#numbers.push(...pair);
    this.#numbers.push(rolls.length);
    for (const die of rolls) this.#die(die);
  }

  #die(die: DieResult): void {
    const place = this.#places.get(die);
    this.#numbers.push(place ?? this.#places.size);
    if (place !== undefined) return;
    this.#places.set(die, this.#places.size);
    const [sides, result] = [number(die?.sides, "sides"), number(die.result, "result")];
    let flags = ((die.critical ? 1 : 0) | (die.fumble ? 2 : 0)) << DIE_MODIFIERS.length;
    for (const name of this.#list(die.modifiers, "modifiers")) flags |= 1 << oneOf(name, DIE_MODIFIERS, "modifiers");
    this.#numbers.push(sides, result, maybe(die.initialResult, "initialResult"), maybe(die.count, "count"), flags);
  }

  #text(value: string | undefined, key: string): void {
    this.#textLength += text(value ?? "", key).length;
    if (this.#textLength > MAX_TEXT_LENGTH) throw invalid(key);
    const characters = [...(value ?? "")];
    this.#numbers.push(value === undefined ? ABSENT : characters.length);
    for (const character of characters) this.#numbers.push(character.codePointAt(0) as number);
  }

  #rolls(part: { rolls: DieResult[] }): Pick<Fields, "rolls"> {
    return { rolls: this.#list(part.rolls, "rolls") };
  }

  /** A copy, which has no holes and can't change while it is written. */
  #list<T>(items: readonly T[], key: string): T[] {
    const length = Array.isArray(items) ? items.length : Number.NaN;
    this.#items += length;
    if (!(length >= 0 && this.#items <= MAX_ITEMS)) throw invalid(key);
    const copy: T[] = [];
    while (copy.length < length) copy.push(items[copy.length] as T);
    return copy;
  }
}

function selection(spec: SelectSpec): Pair {
  const kind = oneOf(spec?.kind, ["keep", "drop"], "kind");
  return [2 * kind + oneOf(spec.selector, ["highest", "lowest"], "selector"), number(spec.count, "count")];
}

function comparison(test: Comparison): Pair {
  return [oneOf(test?.operator, COMPARATORS, "operator"), number(test.value, "value")];
}

function maybeComparison(test: Comparison | undefined): Pair[] {
  return test === undefined || test === null ? [] : [comparison(test)];
}

function oneOf<Name extends string>(name: Name, names: readonly Name[], key: string): number {
  const place = names.indexOf(name);
  return place < 0 ? fail(key) : place;
}

function number(value: number, key: string): number {
  return Number.isFinite(value) ? value : fail(key);
}

function maybe(value: number | undefined, key: string): number {
  return value === undefined || value === null ? ABSENT : number(value, key);
}

function text(value: string, key: string): string {
  return typeof value === "string" ? value : fail(key);
}

function fail(key: string): never {
  throw invalid(key);
}

function invalid(key: string, options?: { cause: unknown }): DicewrightError {
  const message = `this is not a roll result: its \`${key}\` is missing, wrong or too large`;
  return new DicewrightError({ code: "INVALID_RESULT", message }, options);
}
