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
import { wasm } from "../wasm.js";
import { COMPARATORS, DIE_MODIFIERS, OPERATORS, TALLY_RULES, VARIANTS } from "./names.js";

const ABSENT = -1;
const FLOAT = -536_870_912;
const HEAD_WORDS = 6;

// The words of a part.
const START = 1;
const END = 2;
const TOTAL = 3;
const LABEL = 4;
const ROLLS = 5;
const TEST = 7;
const AMOUNT = 9;
const OWN = 10;
const PART_WORDS = 13;

// A die's flags: one bit for each modifier, and then its own.
const EXPLODED = 2;
const REROLLED = 4;
const KEPT = 8;
const DROPPED = 16;
const SUCCESS = 128;
const FAILURE = 256;
const CRITICAL = 2048;
const FUMBLE = 4096;

const DIE_RESULT = 13;
const DIE_SIDES = 21;

/** More than these are copied faster by the engine than by a loop. */
const SOME_DICE = 6;

const bits = new DataView(new ArrayBuffer(8));

// Nothing here calls a user's code, so these serve every call.
let memory: Int32Array = new Int32Array();
let extras = 0;

/** The result at a byte address. A die in its parts is the very object in its `rolls`. */
export function decode(address: number, notation: string, dialect: Dialect): RollResult {
  // Growing the memory empties every view of it.
  if (memory.length === 0) memory = new Int32Array(wasm.memory.buffer);
  const words = memory;
  const head = address >>> 2;
  const firstPart = head + HEAD_WORDS + (words[head] as number);
  extras = firstPart + PART_WORDS * (words[head + 1] as number);
  const rolls = allDice(words, head + HEAD_WORDS, words[head] as number);
  const parts = tree(words, firstPart, extras, rolls);

  const { total } = parts;
  const successes = words[head + 2] as number;
  const failures = words[head + 3] as number;
  const degree = words[head + 4] as number;
  const natural = words[head + 5] as number;
  // An object is made much faster whole than field by field.
  if (dialect === "standard") {
    if (degree === ABSENT) {
      return successes === ABSENT
        ? { total, notation, rolls, parts }
        : { total, notation, rolls, parts, successes, failures };
    }
    if (successes === ABSENT && natural !== ABSENT) return { total, notation, rolls, parts, degree, natural };
  }
  const result: RollResult =
    dialect === "standard" ? { total, notation, rolls, parts } : { total, notation, rolls, parts, dialect };
  if (successes !== ABSENT) {
    result.successes = successes;
    result.failures = failures;
  }
  if (degree !== ABSENT) result.degree = degree;
  if (natural !== ABSENT) result.natural = natural;
  return result;
}

function allDice(words: Int32Array, first: number, count: number): DieResult[] {
  const rolls = new Array<DieResult>(count);
  for (let index = 0; index < count; index++) {
    const word = words[first + index] as number;
    rolls[index] = word < 0 ? longDie(~word) : die(word, word >> DIE_SIDES, (word >> DIE_RESULT) & 255);
  }
  return rolls;
}

function die(flags: number, sides: number, result: number): DieResult {
  const tags = flags & (CRITICAL - 1);
  const modifiers: DieModifier[] = tags === KEPT ? ["kept"] : otherModifiers(tags);
  return { sides, result, modifiers, critical: (flags & CRITICAL) !== 0, fumble: (flags & FUMBLE) !== 0 };
}

function longDie(place: number): DieResult {
  const made = die(extra(place), float(place + 1), float(place + 3));
  if (!Number.isNaN(float(place + 5))) made.initialResult = float(place + 5);
  if (!Number.isNaN(float(place + 7))) made.count = float(place + 7);
  return made;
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
function tree(words: Int32Array, first: number, last: number, all: DieResult[]): RollPart {
  // The parts that wait for a parent: the latest, and the others before it.
  let latest = undefined as unknown as RollPart;
  // With room from the start, as growing an empty array costs as much as making a part.
  const earlier = [latest, latest, latest, latest];
  let waiting = 0;
  for (let at = first; at < last; at += PART_WORDS) {
    const type = words[at] as number;
    const start = words[at + START] as number;
    const end = words[at + END] as number;
    const total = number(words[at + TOTAL] as number);
    if (type <= 4 && at > first) earlier[waiting++] = latest;
    if (type === 0) {
      latest = { type: "literal", value: total, total, start, end };
    } else if (type === 2) {
      const count = number(words[at + AMOUNT] as number);
      const sides = number(words[at + OWN] as number);
      latest = { type: "dice", count, sides, rolls: dice(words, at, all), total, start, end };
    } else if (type === 6) {
      const operator = nameAt(OPERATORS, words[at + OWN] as number);
      latest = { type: "binaryOp", operator, left: earlier[--waiting] as RollPart, right: latest, total, start, end };
    } else if (type <= 4) {
      latest = operand(words, at, all, total, start, end);
    } else if (type === 5) {
      latest = { type: "grouped", inner: latest, total, start, end };
    } else if (type === 7) {
      latest = { type: "unaryOp", operator: "-", operand: latest, total, start, end };
    } else if (type === 10) {
      const roll = earlier[--waiting] as RollPart;
      latest = { type: "versus", roll, dc: latest, degree: words[at + OWN] as number, total, start, end };
    } else if (type < 10) {
      const members = new Array<RollPart>(words[at + OWN] as number);
      members[members.length - 1] = latest;
      for (let index = members.length - 2; index >= 0; index--) members[index] = earlier[--waiting] as RollPart;
      latest = listed(type, members, words[at + OWN + 1] as number, total, start, end);
    } else {
      latest = modified(words, at, latest, all, total, start, end);
    }
    if (words[at + LABEL] !== ABSENT) latest.label = text(words[at + LABEL] as number);
  }
  return latest;
}

function operand(words: Int32Array, at: number, all: DieResult[], total: number, start: number, end: number): RollPart {
  if (words[at] === 1)
    return { type: "variable", name: text(words[at + OWN] as number), value: total, total, start, end };
  const type = words[at] === 3 ? "fateDice" : "coin";
  return { type, count: amount(words, at), rolls: dice(words, at, all), total, start, end };
}

function listed(type: number, parts: RollPart[], place: number, total: number, start: number, end: number): RollPart {
  if (type === 8) return { type: "functionCall", name: text(place), args: parts, total, start, end };
  if (place === ABSENT) return { type: "group", parts, total, start, end };
  return { type: "group", parts, keptIndices: list(place), total, start, end };
}

function modified(
  words: Int32Array,
  at: number,
  target: RollPart,
  all: DieResult[],
  total: number,
  start: number,
  end: number,
): RollPart {
  const first = words[at + OWN] as number;
  const second = words[at + OWN + 1] as number;
  const third = words[at + OWN + 2] as number;
  const operator = words[at + TEST] as number;
  const test = operator === ABSENT ? undefined : comparison(operator, number(words[at + TEST + 1] as number));
  const needed = test as Comparison;
  let made: RollPart;
  switch (words[at]) {
    case 11: {
      const own = spec(first, amount(words, at));
      const specs = second === ABSENT ? [own] : [own, ...pairs(second, spec)];
      return { type: "modifier", specs, target, total, start, end };
    }
    case 12:
      made = {
        type: "explode",
        variant: nameAt(VARIANTS, third),
        rolls: dice(words, at, all),
        target,
        total,
        start,
        end,
      };
      if (test) made.threshold = test;
      if (first) made.once = true;
      if (second) made.cap = amount(words, at);
      return made;
    case 13:
      made = {
        type: "reroll",
        once: first === 1,
        condition: needed,
        rolls: dice(words, at, all),
        target,
        total,
        start,
        end,
      };
      if (third !== ABSENT) made.otherConditions = pairs(third, comparison);
      if (second) made.cap = amount(words, at);
      return made;
    case 14:
      return { type: "dieBound", bound: first ? "max" : "min", value: amount(words, at), target, total, start, end };
    case 15: {
      const order = first ? "descending" : "ascending";
      return { type: "sort", order, rolls: dice(words, at, all), target, total, start, end };
    }
    case 16: {
      const [successThresholds, failThresholds] = [pairs(first, critThreshold), pairs(second, critThreshold)];
      return { type: "critThreshold", successThresholds, failThresholds, target, total, start, end };
    }
    case 17: {
      const rolls = dice(words, at, all);
      made = {
        type: "successCount",
        threshold: needed,
        successes: first,
        failures: second,
        rolls,
        target,
        total,
        start,
        end,
      };
      if (third !== ABSENT) made.failThreshold = comparison(third, amount(words, at));
      return made;
    }
    case 19:
      return { type: "margin", threshold: needed, target, total, start, end };
    default:
      made =
        words[at] === 18
          ? { type: "tally", rule: nameAt(TALLY_RULES, first), target, total, start, end }
          : { type: "match", size: amount(words, at), sets: first, counted: second === 1, target, total, start, end };
      if (test) made.condition = test;
      return made;
  }
}

function dice(words: Int32Array, at: number, all: DieResult[]): DieResult[] {
  const length = words[at + ROLLS] as number;
  const first = words[at + ROLLS + 1] as number;
  if (length === 1) return [all[first] as DieResult];
  if (first === 0 && length === all.length && length > SOME_DICE) return all.slice();
  const some = new Array<DieResult>(length);
  for (let index = 0; index < length; index++) {
    some[index] = all[first < 0 ? extra(~first + 1 + index) : first + index] as DieResult;
  }
  return some;
}

function spec(tag: number, count: number): SelectSpec {
  return { kind: tag & 2 ? "drop" : "keep", selector: tag & 1 ? "lowest" : "highest", count };
}

function comparison(operator: number, value: number): Comparison {
  return { operator: nameAt(COMPARATORS, operator), value };
}

function critThreshold(operator: number, value: number): Comparison | "default" {
  return operator === ABSENT ? "default" : comparison(operator, value);
}

function pairs<T>(place: number, make: (tag: number, value: number) => T): T[] {
  const items = new Array<T>(place === ABSENT ? 0 : extra(place));
  for (let index = 0; index < items.length; index++) {
    items[index] = make(extra(place + 1 + 3 * index), float(place + 2 + 3 * index));
  }
  return items;
}

function list(place: number): number[] {
  const items = new Array<number>(extra(place));
  for (let index = 0; index < items.length; index++) items[index] = extra(place + 1 + index);
  return items;
}

function text(place: number): string {
  let read = "";
  for (let index = 1; index <= extra(place); index++) read += String.fromCharCode(extra(place + index));
  return read;
}

function nameAt<T>(names: readonly T[], place: number): T {
  return names[place] as T;
}

function amount(words: Int32Array, at: number): number {
  return number(words[at + AMOUNT] as number);
}

function number(word: number): number {
  return word > FLOAT ? word : float(FLOAT - word);
}

function float(place: number): number {
  bits.setInt32(4, extra(place));
  bits.setInt32(0, extra(place + 1));
  return bits.getFloat64(0);
}

function extra(place: number): number {
  return memory[extras + place] as number;
}
