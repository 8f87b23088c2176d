// Turns the flat form of a result into plain objects. Fields are read in the order in which
// `crates/wasm/src/dice/flat.rs` writes them.
import {
  type Comparison,
  type Datum,
  DatumTag,
  type Dialect,
  DieFlag,
  type DieModifier,
  type DieResult,
  PartTag,
  type ReplayData,
  type RollPart,
  type RollResult,
  type SelectSpec,
  type TagNames,
  tagNames,
} from "../../generated/dicewright.js";
import { flag, list, number, oneOf, seek, text, word } from "./words.js";

let names: TagNames;
/** The set of modifiers that most dice have. */
let onlyKept = 0;
/** The names in each set of modifiers that has been seen. */
const modifierLists: DieModifier[][] = [];

/** The result at a byte address. A die in its parts is the very object in its `rolls`. */
export function decode(address: number, notation: string, dialect: Dialect): RollResult {
  if (names === undefined) {
    names = tagNames();
    onlyKept = 1 << names.dieModifiers.indexOf("kept");
  }
  seek(address);
  const rolls = allDice();
  const parts = part(rolls);
  const result: RollResult = { total: parts.total, notation, rolls, parts };
  if (dialect !== "standard") result.dialect = dialect;
  if (flag()) result.successes = word();
  if (flag()) result.failures = word();
  if (flag()) result.degree = word();
  if (flag()) result.natural = number();
  if (flag()) result.replay = replay();
  return result;
}

function allDice(): DieResult[] {
  const rolls = new Array<DieResult>(word());
  for (let index = 0; index < rolls.length; index++) {
    const flags = word();
    const die: DieResult = {
      sides: number(),
      result: number(),
      modifiers: modifiers(word()),
      critical: (flags & DieFlag.Critical) !== 0,
      fumble: (flags & DieFlag.Fumble) !== 0,
    };
    if (flags & DieFlag.InitialResult) die.initialResult = number();
    if (flags & DieFlag.Count) die.count = number();
    if (flags & DieFlag.Listed) die.listed = true;
    rolls[index] = die;
  }
  return rolls;
}

function modifiers(set: number): DieModifier[] {
  // Engines make a literal much faster than a copy.
  if (set === onlyKept) return ["kept"];
  modifierLists[set] ??= namesIn(set);
  return modifierLists[set].slice();
}

function namesIn(set: number): DieModifier[] {
  return names.dieModifiers.filter((_, bit) => set & (1 << bit));
}

function part(all: DieResult[]): RollPart {
  const made = unlabelled(all, word(), word(), word(), number());
  if (flag()) made.label = text();
  return made;
}

function unlabelled(all: DieResult[], tag: PartTag, start: number, end: number, total: number): RollPart {
  switch (tag) {
    case PartTag.Literal:
      return { type: "literal", value: total, total, start, end };
    case PartTag.Dice:
      return { type: "dice", count: number(), sides: number(), rolls: dice(all), total, start, end };
    case PartTag.BinaryOp:
      return chain(all);
    case PartTag.Variable:
      return { type: "variable", name: text(), value: total, total, start, end };
    case PartTag.Modifier:
      return { type: "modifier", specs: list(spec), target: part(all), total, start, end };
    case PartTag.ListedDice:
      return { type: "listedDice", count: number(), faces: list(number), rolls: dice(all), total, start, end };
    case PartTag.FateDice:
      return { type: "fateDice", count: number(), rolls: dice(all), total, start, end };
    case PartTag.Coin:
      return { type: "coin", count: number(), rolls: dice(all), total, start, end };
    case PartTag.Grouped:
      return { type: "grouped", inner: part(all), total, start, end };
    case PartTag.UnaryOp:
      return { type: "unaryOp", operator: "-", operand: part(all), total, start, end };
    case PartTag.FunctionCall:
      return { type: "functionCall", name: text(), args: parts(all), total, start, end };
    case PartTag.Group: {
      const members = parts(all);
      if (!flag()) return { type: "group", parts: members, total, start, end };
      return { type: "group", parts: members, keptIndices: list(word), total, start, end };
    }
    case PartTag.Versus:
      return { type: "versus", roll: part(all), dc: part(all), degree: word(), total, start, end };
    case PartTag.Explode: {
      const variant = oneOf(names.explodeVariants);
      const made: RollPart = { type: "explode", variant, rolls: dice(all), target: part(all), total, start, end };
      if (flag()) made.threshold = comparison();
      if (flag()) made.once = true;
      if (flag()) made.cap = number();
      return made;
    }
    case PartTag.Reroll: {
      const once = flag();
      const condition = comparison();
      const made: RollPart = {
        type: "reroll",
        once,
        condition,
        rolls: dice(all),
        target: part(all),
        total,
        start,
        end,
      };
      if (flag()) made.otherConditions = list(comparison);
      if (flag()) made.cap = number();
      return made;
    }
    case PartTag.DieBound:
      return { type: "dieBound", bound: oneOf(names.bounds), value: number(), target: part(all), total, start, end };
    case PartTag.Sort:
      return { type: "sort", order: oneOf(names.sortOrders), rolls: dice(all), target: part(all), total, start, end };
    case PartTag.CritThreshold: {
      const [successThresholds, failThresholds] = [list(critThreshold), list(critThreshold)];
      return { type: "critThreshold", successThresholds, failThresholds, target: part(all), total, start, end };
    }
    case PartTag.SuccessCount: {
      const made: RollPart = {
        type: "successCount",
        threshold: comparison(),
        successes: word(),
        failures: word(),
        rolls: dice(all),
        target: part(all),
        total,
        start,
        end,
      };
      if (flag()) made.failThreshold = comparison();
      return made;
    }
    case PartTag.Tally: {
      const made: RollPart = { type: "tally", rule: oneOf(names.tallyRules), target: part(all), total, start, end };
      if (flag()) made.condition = comparison();
      return made;
    }
    case PartTag.Margin:
      return { type: "margin", threshold: comparison(), target: part(all), total, start, end };
    case PartTag.Match: {
      const [size, sets, counted] = [number(), word(), flag()];
      const made: RollPart = { type: "match", size, sets, counted, target: part(all), total, start, end };
      if (flag()) made.condition = comparison();
      return made;
    }
  }
}

function chain(all: DieResult[]): RollPart {
  const operations = word();
  let left = part(all);
  for (let done = 0; done < operations; done++) {
    const operator = oneOf(names.operators);
    left = { type: "binaryOp", operator, left, right: part(all), total: number(), start: word(), end: word() };
  }
  return left;
}

function parts(all: DieResult[]): RollPart[] {
  return list(() => part(all));
}

function dice(all: DieResult[]): DieResult[] {
  const some = new Array<DieResult>(word());
  for (let index = 0; index < some.length; index++) some[index] = all[word()] as DieResult;
  return some;
}

function spec(): SelectSpec {
  return { kind: oneOf(names.selectKinds), selector: oneOf(names.selectors), count: number() };
}

function comparison(): Comparison {
  return { operator: oneOf(names.comparators), value: number() };
}

function critThreshold(): Comparison | "default" {
  return flag() ? comparison() : "default";
}

function replay(): ReplayData {
  const made: ReplayData = {};
  if (flag()) made.context = data();
  if (flag()) made.answers = data();
  if (flag()) made.faces = list(number);
  return made;
}

function data(): Record<string, Datum> {
  let made: Record<string, Datum> = {};
  for (let left = word(); left > 0; left--) {
    const name = text();
    // Assigning to `__proto__` would make no field.
    if (name === "__proto__") made = { ...made, [name]: datum(word()) };
    else made[name] = datum(word());
  }
  return made;
}

function datum(tag: DatumTag): Datum {
  switch (tag) {
    case DatumTag.Number:
      return number();
    case DatumTag.Text:
      return text();
    case DatumTag.Chosen:
      return { value: text() };
  }
}
