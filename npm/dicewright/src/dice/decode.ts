// Turns the flat form of a result into plain objects. `crates/wasm/src/dice/encode.rs` describes it.
import type {
  BinaryOperator,
  Comparison,
  Dialect,
  DieModifier,
  DieResult,
  RollPart,
  RollResult,
  SelectSpec,
} from "../../generated/dicewright.js";
import { wasm } from "../wasm.js";

const FLOAT = -1_073_741_824;
const CHAIN = 6;
const LABELLED = 32;

// biome-ignore format: one line for each enum, in the order of its variants
const DIE_MODIFIERS = ["meta", "exploded", "rerolled", "kept", "dropped", "min", "max", "success", "failure", "matched", "dc"] as const;
const OPERATORS = ["+", "-", "*", "/", "%", "**"] as const;
const COMPARATORS = [">", ">=", "<", "<=", "=", "!="] as const;
const VARIANTS = ["standard", "compound", "penetrating"] as const;
const TALLY_RULES = ["countFailures", "deductFailures", "subtractFailures", "even", "odd", "call"] as const;

// A die's flags: one bit for each modifier, and then its own.
const EXPLODED = 1 << 1;
const REROLLED = 1 << 2;
const KEPT = 1 << 3;
const DROPPED = 1 << 4;
const SUCCESS = 1 << 7;
const FAILURE = 1 << 8;
const CRITICAL = 1 << 11;
const FUMBLE = 1 << 12;
const HAS_INITIAL = 1 << 13;
const HAS_COUNT = 1 << 14;

const SHORT_RESULT = 15;

const float = new DataView(new ArrayBuffer(8));

// Nothing here calls a user's code, so one cursor serves every call.
let words: Int32Array = new Int32Array();
let at = 0;

/** The result at a byte address. A die in its parts is the very object in its `rolls`. */
export function decode(address: number, notation: string, dialect: Dialect): RollResult {
  // Growing the memory empties every view of it.
  if (words.length === 0) words = new Int32Array(wasm.memory.buffer);
  at = address >>> 2;
  const rolls = allDice();
  const parts = part(rolls);
  const result: RollResult = { total: parts.total, notation, rolls, parts };
  if (dialect !== "standard") result.dialect = dialect;
  const flags = word();
  if (flags & 1) {
    result.successes = word();
    result.failures = word();
  }
  if (flags & 2) result.degree = word();
  if (flags & 4) result.natural = word();
  return result;
}

function allDice(): DieResult[] {
  const view = words;
  const rolls = new Array<DieResult>(word());
  let sides = 0;
  for (let index = 0; index < rolls.length; index++) {
    const flags = view[at++] as number;
    const tags = flags & (CRITICAL - 1);
    let result = flags >> SHORT_RESULT;
    if (result === 0) {
      sides = number();
      result = number();
    }
    const die: DieResult = {
      sides,
      result,
      modifiers: tags === KEPT ? ["kept"] : otherModifiers(tags),
      critical: (flags & CRITICAL) !== 0,
      fumble: (flags & FUMBLE) !== 0,
    };
    if (flags & HAS_INITIAL) die.initialResult = number();
    if (flags & HAS_COUNT) die.count = number();
    rolls[index] = die;
  }
  return rolls;
}

/** The commonest lists are literals, which engines copy much faster than they filter. */
function otherModifiers(tags: number): DieModifier[] {
  if (tags === DROPPED) return ["dropped"];
  if (tags === (KEPT | SUCCESS)) return ["kept", "success"];
  if (tags === (KEPT | FAILURE)) return ["kept", "failure"];
  if (tags === (EXPLODED | KEPT)) return ["exploded", "kept"];
  if (tags === (REROLLED | DROPPED)) return ["rerolled", "dropped"];
  return named(tags);
}

function named(tags: number): DieModifier[] {
  return DIE_MODIFIERS.filter((_, bit) => tags & (1 << bit));
}

/** The parts that most rolls have are made here, and the rest apart, to keep this small enough to optimise well. */
function part(rolls: DieResult[]): RollPart {
  // Read in place, which spares moving the shared cursor for each word.
  const view = words;
  const from = at;
  const head = view[from] as number;
  const start = view[from + 1] as number;
  const end = view[from + 2] as number;
  at = from + 3;
  if (head === CHAIN) return chain(rolls, start, end);
  const total = number();
  const type = head & (LABELLED - 1);
  let made: RollPart;
  if (type === 0) made = { type: "literal", value: total, total, start, end };
  else if (type === 2) made = { type: "dice", count: number(), sides: number(), rolls: dice(rolls), total, start, end };
  else if (type <= 10) made = operand(type, rolls, total, start, end);
  else made = modified(type, part(rolls), rolls, total, start, end);
  if (head >= LABELLED) made.label = text();
  return made;
}

function chain(rolls: DieResult[], start: number, count: number): RollPart {
  let left = part(rolls);
  for (let step = 0; step < count; step++) {
    const right = part(rolls);
    const operator = OPERATORS[words[at] as number] as BinaryOperator;
    const end = words[at + 1] as number;
    at += 2;
    left = { type: "binaryOp", operator, left, right, total: number(), start, end };
  }
  return left;
}

function operand(type: number, rolls: DieResult[], total: number, start: number, end: number): RollPart {
  switch (type) {
    case 1:
      return { type: "variable", name: text(), value: total, total, start, end };
    case 3:
      return { type: "fateDice", count: number(), rolls: dice(rolls), total, start, end };
    case 4:
      return { type: "coin", count: number(), rolls: dice(rolls), total, start, end };
    case 5:
      return { type: "grouped", inner: part(rolls), total, start, end };
    case 7:
      return { type: "unaryOp", operator: "-", operand: part(rolls), total, start, end };
    case 8:
      return { type: "functionCall", name: text(), args: list(part, rolls), total, start, end };
    case 9: {
      const parts = list(part, rolls);
      if (word()) return { type: "group", parts, keptIndices: list(word, rolls), total, start, end };
      return { type: "group", parts, total, start, end };
    }
    default:
      return { type: "versus", roll: part(rolls), dc: part(rolls), degree: word(), total, start, end };
  }
}

function modified(
  type: number,
  target: RollPart,
  all: DieResult[],
  total: number,
  start: number,
  end: number,
): RollPart {
  let made: RollPart;
  switch (type) {
    case 11:
      return { type: "modifier", specs: specs(all), target, total, start, end };
    case 12:
      made = { type: "explode", variant: oneOf(VARIANTS), rolls: dice(all), target, total, start, end };
      if (word()) made.threshold = comparison();
      if (word()) made.once = true;
      if (word()) made.cap = number();
      return made;
    case 13: {
      made = {
        type: "reroll",
        once: word() === 1,
        condition: comparison(),
        rolls: dice(all),
        target,
        total,
        start,
        end,
      };
      if (words[at] === 0) at++;
      else made.otherConditions = list(comparison, all);
      if (word()) made.cap = number();
      return made;
    }
    case 14:
      return { type: "dieBound", bound: word() ? "max" : "min", value: number(), target, total, start, end };
    case 15:
      return { type: "sort", order: word() ? "descending" : "ascending", rolls: dice(all), target, total, start, end };
    case 16: {
      const successThresholds = list(critThreshold, all);
      return {
        type: "critThreshold",
        successThresholds,
        failThresholds: list(critThreshold, all),
        target,
        total,
        start,
        end,
      };
    }
    case 17: {
      const threshold = comparison();
      const successes = word();
      made = {
        type: "successCount",
        threshold,
        successes,
        failures: word(),
        rolls: dice(all),
        target,
        total,
        start,
        end,
      };
      if (word()) made.failThreshold = comparison();
      return made;
    }
    case 19:
      return { type: "margin", threshold: comparison(), target, total, start, end };
    default:
      made =
        type === 18
          ? { type: "tally", rule: oneOf(TALLY_RULES), target, total, start, end }
          : { type: "match", size: number(), sets: word(), counted: word() === 1, target, total, start, end };
      if (word()) made.condition = comparison();
      return made;
  }
}

function dice(all: DieResult[]): DieResult[] {
  const length = words[at] as number;
  const first = words[at + 1] as number;
  at += 2;
  if (length === 1) return [all[first] as DieResult];
  const some = new Array<DieResult>(length);
  for (let index = 0; index < length; index++) some[index] = all[first < 0 ? word() : first + index] as DieResult;
  return some;
}

function specs(all: DieResult[]): SelectSpec[] {
  if (words[at] !== 1) return list(spec, all);
  at++;
  return [spec()];
}

function spec(): SelectSpec {
  return { kind: word() ? "drop" : "keep", selector: word() ? "lowest" : "highest", count: number() };
}

function comparison(): Comparison {
  return { operator: oneOf(COMPARATORS), value: number() };
}

function critThreshold(): Comparison | "default" {
  return word() ? comparison() : "default";
}

function list<T>(read: (rolls: DieResult[]) => T, rolls: DieResult[]): T[] {
  const items = new Array<T>(word());
  for (let index = 0; index < items.length; index++) items[index] = read(rolls);
  return items;
}

function oneOf<T>(names: readonly T[]): T {
  return names[word()] as T;
}

function text(): string {
  let read = "";
  for (let left = word(); left > 0; left--) read += String.fromCharCode(word());
  return read;
}

function number(): number {
  const whole = words[at++] as number;
  return whole === FLOAT ? fraction() : whole;
}

function fraction(): number {
  float.setInt32(4, word());
  float.setInt32(0, word());
  return float.getFloat64(0);
}

function word(): number {
  return words[at++] as number;
}
