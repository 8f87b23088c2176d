import type { Dialect, Limits, OnMissingVariable } from "../../generated/dicewright.js";

/** How to read a notation. */
export interface NotationOptions {
  /** Whose notation it is. Default `"standard"`. */
  dialect?: Dialect | undefined;
  /** The variables, nested or under dotted keys. Only own properties count, or else what a `get(name)` method gives. */
  context?: object | undefined;
  /** The answers to Roll20 queries, by prompt. A query without one takes its default. `{ value }` is never taken for a label. */
  answers?: Readonly<Record<string, string | number | { value: string | number }>> | undefined;
  /** What a missing variable is. By default zero in Foundry, and an error elsewhere. */
  onMissingVariable?: OnMissingVariable | undefined;
  /** How much it may roll. */
  limits?: Limits | undefined;
}

/** How to read a notation, and at most one source of faces. Without one, dice are cryptographically random. */
export interface EvaluateOptions extends NotationOptions {
  /** The same seed gives the same roll on every platform and in every release. `1` is `"1"`. */
  seed?: string | number | undefined;
  /** The faces in the order of their draws. Too few, too many or one that is off its die is an error. */
  faces?: readonly number[] | undefined;
  /** The host's own dice: a face from 1 to `sides`. A Fate die is a d3 less 2, and a coin a d2 less 1. */
  rollDie?: ((sides: number) => number) | undefined;
}

/** The data that a result of version 0.1 was rolled with. Later results store what they read, and ignore this. */
export type ReplayOptions = Pick<NotationOptions, "context" | "answers">;

/** Where the new faces come from. The chosen dice get the first, in the order given, and any added dice the rest. */
export type RerollOptions = ReplayOptions & Pick<EvaluateOptions, "seed" | "faces" | "rollDie" | "limits">;
