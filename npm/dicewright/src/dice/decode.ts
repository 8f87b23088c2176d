// Turns the flat form of a result into plain objects. `crates/wasm/src/dice/encode.rs` describes it.
import type {
  Comparison,
  Dialect,
  DieModifier,
  DieResult,
  RollPart,
  RollResult,
  SelectSpec,
} from "../../generated/dicewright.js";

const FLOAT = -(2 ** 31);
const END = -1;
const LABELLED = 32;

// biome-ignore format: one line for each enum, in the order of its variants
const DIE_MODIFIERS = ["meta", "exploded", "rerolled", "kept", "dropped", "min", "max", "success", "failure", "matched", "dc"] as const;
const OPERATORS = ["+", "-", "*", "/", "%", "**"] as const;
const COMPARATORS = [">", ">=", "<", "<=", "=", "!="] as const;
const VARIANTS = ["standard", "compound", "penetrating"] as const;
const TALLY_RULES = ["countFailures", "deductFailures", "subtractFailures", "even", "odd", "call"] as const;

const KEPT = 1 << DIE_MODIFIERS.indexOf("kept");
const DROPPED = 1 << DIE_MODIFIERS.indexOf("dropped");
const CRITICAL = 1 << DIE_MODIFIERS.length;
const [FUMBLE, HAS_INITIAL, HAS_COUNT] = [CRITICAL << 1, CRITICAL << 2, CRITICAL << 3];

const SHORT_RESULT = 15;

const float = new DataView(new ArrayBuffer(8));
const modifierLists = new Map<number, DieModifier[]>();

// Nothing here calls a user's code, so one cursor serves every call.
let words: Int32Array = new Int32Array();
let at = 0;

/** The result at a byte address. A die in its parts is the very object in its `rolls`. */
export function decode(memory: WebAssembly.Memory, address: number, notation: string, dialect: Dialect): RollResult {
  // Growing the memory empties every view of it.
  if (words.length === 0) words = new Int32Array(memory.buffer);
  at = address >>> 2;
  const rolls = allDice();
  const stack: RollPart[] = [];
  for (let head = word(); head !== END; head = word()) {
    const made = part(head % LABELLED, stack, rolls);
    if (head >= LABELLED) made.label = text();
    stack.push(made);
  }
  const parts = pop(stack);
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
  const rolls = new Array<DieResult>(word());
  let sides = 0;
  for (let index = 0; index < rolls.length; index++) {
    const flags = word();
    const shortResult = flags >> SHORT_RESULT;
    if (shortResult === 0) sides = number();
    const tags = flags & (CRITICAL - 1);
    const die: DieResult = {
      sides,
 result: shortResult || number(),
      modifiers: tags === KEPT ? ["kept"] : tags === DROPPED ? ["dropped"] : modifiers(tags),
      critical: (flags & CRITICAL) !== 0,
      fumble: (flags & FUMBLE) !== 0,
    };
    if (flags & HAS_INITIAL) die.initialResult = number();
    if (flags & HAS_COUNT) die.count = number();
    rolls[index] = die;
  }
  return rolls;
}

function modifiers(tags: number): DieModifier[] {
  let names = modifierLists.get(tags);
  if (!names) {
    names = DIE_MODIFIERS.filter((_, bit) => tags & (1 << bit));
    modifierLists.set(tags, names);
  }
  return names.slice();
}

/** The parts that most rolls have. It is apart from the rest so that it is small enough to inline. */
function part(type: number, stack: RollPart[], rolls: DieResult[]): RollPart {
  const total = number();
  const start = word();
  const end = word();
  switch (type) {
    case 0:
      return { type: "literal", value: total, total, start, end };
    case 1:
      return { type: "variable", name: text(), value: total, total, start, end };
    case 2:
      return { type: "dice", count: number(), sides: number(), rolls: dice(rolls), total, start, end };
    case 3:
      return { type: "fateDice", count: number(), rolls: dice(rolls), total, start, end };
    case 4:
      return { type: "coin", count: number(), rolls: dice(rolls), total, start, end };
    case 5:
      return { type: "grouped", inner: pop(stack), total, start, end };
    case 6: {
      const right = pop(stack);
      return { type: "binaryOp", operator: oneOf(OPERATORS), left: pop(stack), right, total, start, end };
    }
    case 7:
      return { type: "unaryOp", operator: "-", operand: pop(stack), total, start, end };
    case 8:
      return { type: "functionCall", name: text(), args: popList(stack), total, start, end };
    case 9: {
      const parts = popList(stack);
      if (word()) return { type: "group", parts, keptIndices: list(word), total, start, end };
      return { type: "group", parts, total, start, end };
    }
    case 10: {
      const dc = pop(stack);
      return { type: "versus", roll: pop(stack), dc, degree: word(), total, start, end };
    }
    default:
      return modified(type, pop(stack), rolls, total, start, end);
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
      return { type: "modifier", specs: list(spec), target, total, start, end };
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
      const others = list(comparison);
      if (others.length) made.otherConditions = others;
      if (word()) made.cap = number();
      return made;
    }
    case 14:
      return { type: "dieBound", bound: word() ? "max" : "min", value: number(), target, total, start, end };
    case 15:
      return { type: "sort", order: word() ? "descending" : "ascending", rolls: dice(all), target, total, start, end };
    case 16: {
      const successThresholds = list(critThreshold);
      return {
        type: "critThreshold",
        successThresholds,
        failThresholds: list(critThreshold),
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
  const some = new Array<DieResult>(word());
  const first = word();
  for (let index = 0; index < some.length; index++) some[index] = all[first < 0 ? word() : first + index] as DieResult;
  return some;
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

function pop(stack: RollPart[]): RollPart {
  return stack.pop() as RollPart;
}

function popList(stack: RollPart[]): RollPart[] {
  const parts = new Array<RollPart>(word());
  for (let index = parts.length - 1; index >= 0; index--) parts[index] = pop(stack);
  return parts;
}

function list<T>(read: () => T): T[] {
  const items = new Array<T>(word());
  for (let index = 0; index < items.length; index++) items[index] = read();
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
  const whole = word();
  if (whole !== FLOAT) return whole;
  float.setInt32(4, word());
  float.setInt32(0, word());
  return float.getFloat64(0);
}

function word(): number {
  return words[at++] as number;
}
