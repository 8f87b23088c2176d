// What the module stores on messages. Later releases must go on reading it: see docs/foundry.md.
import type { CheckInputs, Dialect } from "dicewright";
import { MODULE_ID } from "./host.js";

const VERSION = 1;

/** One target of an attack. What is left out is unknown. */
export interface TargetFacts {
  name?: string;
  /** The defence that the attack is against. */
  defense?: number;
  /** The lowest natural roll that crits against it. */
  critRange?: number;
  conditions?: string[];
  /** The numbers that a tag can name, such as `wisdom`. */
  values?: Record<string, number>;
}

/** What held when a card was rolled, and may have changed since. What is left out is unknown. */
export interface CardFacts {
  /** The author's language. */
  language?: string;
  /** The card's fixed labels in that language, by field. */
  labels?: Record<string, string>;
  escalationDie?: number;
  shield?: boolean;
  conditions?: string[];
  values?: Record<string, number>;
  /** The lowest natural roll that crits, where there is no target. */
  critRange?: number;
  /** A crit always hits and a natural 1 always misses. */
  naturalDecides?: boolean;
  /** It is a flexible attack, whose trigger is about another card's roll. */
  flexible?: boolean;
  /** In the order of the rolls. */
  targets: TargetFacts[];
}

/** Results are JSON text, because Foundry refuses data that is nested as deep as a long sum, or `null` if too large. */
export interface Stored {
  card?: CardFacts;
  /** A `RollResult`, or a list of them for repeats. */
  result?: string | null;
  /** A `CheckResult`. */
  check?: string | null;
  /** What to chart. */
  odds?: { notation: string; dialect?: Dialect | undefined } | { check: string; inputs: CheckInputs };
}

export type Flags = Stored & { version: number };

/** A message's `flags` that hold `stored`. */
export function flagsWith(stored: Stored): { [MODULE_ID]: Flags } {
  return { [MODULE_ID]: { version: VERSION, ...stored } };
}

/** What a message holds, or nothing if it is of a version that this release doesn't know. */
export function storedOn(message: ChatMessage): Stored {
  const flags = message.flags[MODULE_ID];
  return flags?.version === VERSION ? flags : {};
}
