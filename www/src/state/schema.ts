// Every input of the page. Links and saved state use these names, so a name keeps its meaning for good.
import type { Dialect, NotationOptions } from "dicewright";
import type { Choices } from "dicewright/catalog";
import type { Attributes } from "dicewright/sheet";
import { isObject } from "../lib/json.js";
import {
  field,
  type Guard,
  hasShape,
  isEither,
  isFlag,
  isListOf,
  isNumber,
  isOneOf,
  isRecordOf,
  isText,
  isWhole,
  optional,
  orNull,
  text,
} from "./fields.js";

/** The version of links and of saved state. `upgrade.ts` reads the one before. */
export const VERSION = 2;

export type Answers = NonNullable<NotationOptions["answers"]>;

/** Dice that were rolled again, by the name or place of their roll and their indices in it, or by a push. */
export interface Reroll {
  dice: Record<string, number[]> | "push";
  seed: string;
}

/** A roll is kept as all that it takes to make it again, which is small however many dice it has. */
export type Roll = NotationRoll | CheckRoll;

export interface NotationRoll {
  notation: string;
  dialect: Dialect;
  variables: string;
  answers: Answers;
  seed: string;
  rerolls: Reroll[];
}

export interface CheckRoll {
  /** A game's name, or a check's text. */
  check: string;
  inputs: Record<string, string>;
  seed: string;
  rerolls: Reroll[];
}

/** An entry of the history, with its total or its outcome. */
export interface PastRoll {
  roll: Roll;
  reading: number | string;
}

export interface SheetCharacter {
  /** The name of one of the package's rulesets, or a ruleset's text. */
  ruleset: string;
  attributes: Attributes;
}

export interface Build {
  /** The `.pcc` files in the visitor's folder. None means the page's own campaign. */
  campaigns: string[];
  choices: Choices;
}

const isDialect = isOneOf<Dialect>(["standard", "foundry", "roll20"]);
const isTexts = isRecordOf(isText);
const isScalar = isEither(isText, isNumber);
// The package checks what is in these two, and names any fault.
const isAnswers = isObject as Guard<Answers>;
const isChoices = isObject as Guard<Choices>;
const isRerolls = isListOf(
  hasShape<Reroll>({ dice: isEither(isRecordOf(isListOf(isNumber)), isOneOf(["push"])), seed: isText }),
);
const isRoll = isEither(
  hasShape<NotationRoll>({
    notation: isText,
    dialect: isDialect,
    variables: isText,
    answers: isAnswers,
    seed: isText,
    rerolls: isRerolls,
  }),
  hasShape<CheckRoll>({ check: isText, inputs: isTexts, seed: isText, rerolls: isRerolls }),
);
export const isPastRoll = hasShape<PastRoll>({ roll: isRoll, reading: isScalar });

/** The least and greatest values of the inputs that are numbers. */
export const RANGES = {
  natural: [1, 20],
  bonus: [-99, 99],
  defence: [0, 99],
  escalation: [0, 99],
} as const;

/** What a first visit shows. Its seed gives a natural 18, which lights the rows beside it. */
const OPENING: NotationRoll = {
  notation: "2d20kh1 + 1d4[bless] + @str vs 17",
  dialect: "standard",
  variables: "str = 4",
  answers: {},
  seed: "86",
  rerolls: [],
};

const OPENING_ROWS = `Even hit: The target is knocked prone. {even hit}
Natural 16+: Strike again at a nearby foe. {16+}
Hit on a dazed target: 2d6 extra damage. {hit >dazed}
Natural odd miss: You stumble back a step.`;

export const FIELDS = {
  theme: optional(isOneOf(["light", "dark"])),

  notation: text(OPENING.notation),
  dialect: field(isDialect, OPENING.dialect),
  variables: text(OPENING.variables),
  answers: field(isAnswers, {}),
  seed: text(),
  rolled: optional(isRoll, OPENING),

  /** One of `games`, "own" for the text in `check`, or nothing for the notation. */
  game: text(),
  inputs: field(isTexts, {}),
  check: optional(isText),

  rows: text(OPENING_ROWS),
  /** A d20 that was set by hand, and lights the rows in place of the last roll. */
  setDie: optional(
    hasShape({ natural: orNull(isWhole(...RANGES.natural)), result: isOneOf(["hit", "miss", "unknown"]) }),
  ),
  weapon: text(),

  compare: text(),
  chart: field(isOneOf(["exactly", "atLeast", "atMost"]), "exactly"),

  card: optional(isText),
  locale: field(isOneOf(["en", "es", "pt", "fr", "de", "it"]), "en"),
  natural: optional(isWhole(...RANGES.natural), 18),
  /** Whether `natural` was rolled, and not set by hand. */
  isThrown: field(isFlag, false),
  bonus: optional(isWhole(...RANGES.bonus), 9),
  defence: optional(isWhole(...RANGES.defence), 18),
  escalation: optional(isWhole(...RANGES.escalation), 3),
  addsEscalation: field(isFlag, false),
  shield: optional(isFlag, false),
  /** These two go by their names in tags, where the target's start with `>`. */
  conditions: field(isRecordOf(isFlag), {}),
  numbers: field(isRecordOf(isNumber), {}),

  sheet: optional(hasShape<SheetCharacter>({ ruleset: isText, attributes: isRecordOf(isScalar) })),

  build: optional(hasShape<Build>({ campaigns: isListOf(isText), choices: isChoices })),
  /** The step of the builder that is shown. */
  step: text(),
  token: text("CHOOSE:ABILITY|FEAT|QUALIFIED,!PC"),
  feat: text(),
  /** The JSON of a character for the CHOOSE box, in place of the one that is being built. */
  hero: optional(isText),
};

/** The inputs that take long to make. Each has a shelf, and nothing but an edit of it ever replaces one. */
export const WORK_NAMES = {
  variables: "variables",
  rows: "trigger rows",
  check: "check",
  card: "card",
  sheet: "character sheet",
  build: "character",
  hero: "character JSON",
} as const;

export type Work = keyof typeof WORK_NAMES;

export const WORK = Object.keys(WORK_NAMES) as Work[];

export const isWork = isOneOf(WORK);

export type State = { [Key in keyof typeof FIELDS]: (typeof FIELDS)[Key]["initial"] };

export const INITIAL = Object.fromEntries(Object.entries(FIELDS).map(([key, { initial }]) => [key, initial])) as State;

/** Sorts values from outside into the inputs that they fit, and the names of those that they don't. */
export function sift(values: Record<string, unknown>): { inputs: Partial<State>; damaged: string[] } {
  const inputs: Record<string, unknown> = {};
  const damaged: string[] = [];
  for (const [key, { accepts }] of Object.entries(FIELDS)) {
    if (!Object.hasOwn(values, key)) continue;
    if (accepts(values[key])) inputs[key] = values[key];
    else damaged.push(key);
  }
  return { inputs, damaged };
}
