import type { TriggerChances, TriggerState } from "../../generated/dicewright.js";
import * as core from "../../generated/dicewright.js";
import { callWithNotation } from "../dice/host.js";
import type { NotationOptions } from "../dice/options.js";
import { requireText, unreadable } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";
import { stateOf } from "../trigger/fields.js";
import type { TriggerOptions } from "../trigger/index.js";
import { requireNumber } from "./questions.js";

/** How to read an attack and a trigger, and what else is known. */
export interface TriggerChanceOptions extends NotationOptions, TriggerOptions {
  /** The total that hits. Without it or a `vs`, `state.hit` says whether the attack hits, or that is unknown. */
  defense?: number | undefined;
  /** Only the total decides a hit. By default a crit always hits and a fumble always misses. */
  totalOnly?: boolean | undefined;
  /** The rest of the state. The attack gives `natural`, and with a `defense` or a `vs` also `hit`. */
  state?: TriggerState | undefined;
}

const OPTIONS = ["locale", "defense", "totalOnly", "state"];

/** The chance that an attack, such as `1d20+7`, fires the trigger in `text`. */
export function triggerChances(text: string, attack: string, options?: TriggerChanceOptions): TriggerChances {
  requireText(text, "text");
  return callWithNotation(
    (notation, host) => core.triggerChances(notation, host, text, situationOf(options)),
    attack,
    options,
    OPTIONS,
  );
}

function situationOf(options: TriggerChanceOptions | undefined) {
  try {
    const { locale, state, defense, totalOnly } = options ?? {};
    requireNumber(defense ?? 0, "options.defense");
    return { ...plain({ locale, defense, totalOnly }, "options"), state: stateOf(state, "options.state") };
  } catch (error) {
    throw unreadable("options", error);
  }
}
