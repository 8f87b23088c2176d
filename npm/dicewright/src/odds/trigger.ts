import type { TriggerOutcome, TriggerState } from "../../generated/dicewright.js";
import * as core from "../../generated/dicewright.js";
import { callWithNotation } from "../dice/host.js";
import type { NotationOptions } from "../dice/options.js";
import { invalidOption, requireText, unreadable } from "../runtime/error.js";

import type { TriggerOptions } from "../trigger/index.js";
import { type Facts, factsOf } from "../trigger/state.js";
import { requireNumber } from "./questions.js";

/** The chance of each outcome of a trigger. They add up to 1. */
export type TriggerChances = Record<TriggerOutcome, number>;

/** How to read an attack and a trigger, and what else is known. */
export interface TriggerChanceOptions extends NotationOptions, TriggerOptions {
  /** The total that hits. Without it, `state.hit` says whether the attack hits, or that is unknown. */
  defense?: number | undefined;
  /** Only the total decides a hit. By default a crit always hits and a fumble always misses. */
  totalOnly?: boolean | undefined;
  /** The rest of the state. The attack gives `natural`, and with a `defense` also `hit`. */
  state?: TriggerState | undefined;
}

/** The chance that an attack, such as `1d20+7`, fires the trigger in `text`. */
export function triggerChances(text: string, attack: string, options?: TriggerChanceOptions): TriggerChances {
  requireText(text, "text");
  const [none = 0, partial = 0, full = 0] = callWithNotation(
    (...request) => core.triggerChances(...request, text, ...situation(options)),
    attack,
    options,
  );
  const all = full + partial + none;
  return { full: full / all, partial: partial / all, none: none / all };
}

function situation(options: TriggerChanceOptions | undefined): [string, number, boolean, ...Facts] {
  try {
    const { locale, state, defense, totalOnly } = options ?? {};
    requireText(locale ?? "", "options.locale");
    if (typeof (totalOnly ?? false) !== "boolean") throw invalidOption("`options.totalOnly` must be a boolean");
    requireNumber(defense ?? 0, "options.defense");
    return [locale ?? "", defense ?? Number.NaN, totalOnly ?? false, ...factsOf(state, "options.state")];
  } catch (error) {
    throw unreadable("options", error);
  }
}
