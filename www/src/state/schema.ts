// Every input of the page. Links and saved state use these names, so a name keeps its meaning for good.
import type { Dialect } from "dicewright";
import {
  field,
  hasShape,
  isFlag,
  isListOf,
  isNumber,
  isOneOf,
  isRecordOf,
  isText,
  optional,
  text,
  whole,
} from "./fields.js";

/** The version of links and of saved state. */
export const VERSION = 1;

/** All that it takes to make the same roll again. */
export interface Roll {
  notation: string;
  dialect: Dialect;
  variables: string;
  answers: Record<string, string>;
  seed: string;
}

const isDialect = isOneOf<Dialect>(["standard", "foundry", "roll20"]);
const isAnswers = isRecordOf(isText);
const isRoll = hasShape<Roll>({
  notation: isText,
  dialect: isDialect,
  variables: isText,
  answers: isAnswers,
  seed: isText,
});
const isAttributes = isRecordOf((value) => isText(value) || isNumber(value));

/** What a first visit shows. Its seed gives a natural 18, which lights the rows beside it. */
const OPENING: Roll = {
  notation: "2d20kh1 + 1d4[bless] + @str vs 17",
  dialect: "standard",
  variables: "str = 4",
  answers: {},
  seed: "86",
};

const OPENING_ROWS = `Even hit: The target is knocked prone. {even hit}
Natural 16+: Strike again at a nearby foe. {16+}
Hit on a dazed target: 2d6 extra damage. {hit >dazed}
Natural odd miss: You stumble back a step.`;

const FIELDS = {
  theme: optional(isOneOf(["light", "dark"])),

  notation: text(OPENING.notation),
  dialect: field(isDialect, OPENING.dialect),
  variables: text(OPENING.variables),
  answers: field(isAnswers, {}),
  seed: text(),
  rolled: field(isRoll, OPENING),
  history: field(isListOf(hasShape({ roll: isRoll, total: isNumber })), []),

  rows: text(OPENING_ROWS),
  result: field(isOneOf(["hit", "miss", "unknown"]), "hit"),
  weapon: text(),

  compare: text(),
  chart: field(isOneOf(["exactly", "atLeast", "atMost"]), "exactly"),

  card: optional(isText),
  locale: field(isOneOf(["en", "es", "pt", "fr", "de", "it"]), "en"),
  natural: whole(18, 1, 20),
  bonus: whole(9, -99, 99),
  defence: whole(18, 0, 99),
  escalation: whole(3, 0, 99),
  shield: optional(isFlag, false),
  conditions: field(isRecordOf(isFlag), {}),

  character: optional(isAttributes),

  token: text("CHOOSE:ABILITY|FEAT|QUALIFIED,!PC"),
  feat: text(),
  hero: optional(isText),
};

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
