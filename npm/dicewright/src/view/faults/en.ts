/** For each diagnostic's code, a sentence, or several of which the first that has all its params is said. */
export type Faults = Readonly<Record<string, string | readonly string[]>>;

/** A diagnostic's own message is English already. These replace the ones that are written for a programmer. */
export const en: Faults = {
  DICE_LIMIT_EXCEEDED: ["That is more than {limit} dice.", "That is too many dice."],
  NO_ENTROPY: "This browser gives no random numbers.",
  INVALID_RESULT: "This roll can't be read.",
  LOAD_FAILED: "The dice could not be loaded. Check your connection and try again.",
  NOT_INITIALIZED: "The dice have not been loaded yet.",
  INTERNAL_ERROR: "Something went wrong. Please try again.",
};
