// What a command is. `program.ts` reads the arguments and prints the help.

/** A flag. One with a `value`, its placeholder in the help, takes text; one without is a switch. */
export interface Flag {
  readonly help: string;
  readonly value?: string;
  readonly multiple?: true;
}

type FlagValues<Flags> = {
  [Name in keyof Flags]?: Flags[Name] extends { multiple: true }
    ? string[]
    : Flags[Name] extends { value: string }
      ? string
      : boolean;
};

/** 0: done. 1: the input was refused, or a check found faults. (2, a misused command, is thrown.) */
export type ExitCode = 0 | 1;

export interface Command<Flags = Record<string, Flag>> {
  /** One word or two, as typed: `roll`, `catalog check`. */
  readonly name: string;
  /** Placeholders such as `FILE`, `[NAME]` (optional) and `PATH...` (one or more). */
  readonly operands: readonly string[];
  readonly summary: string;
  readonly flags: Flags;
  readonly examples: readonly string[];
  run(operands: [string, ...string[]], flags: FlagValues<Flags>): ExitCode | Promise<ExitCode>;
}

/** The command line itself is wrong. */
export class UsageError extends Error {}

/** Declares a command, whose `run` gets operands of the right number and typed flags. */
export function command<const Flags extends Record<string, Flag>>(definition: Command<Flags>): Command {
  return definition as Command;
}

/** The value of a flag that takes a whole number. */
export function wholeNumber(text: string | undefined, flag: string): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\s*[-+]?\d+\s*$/.test(text)) throw new UsageError(`--${flag} takes a whole number, not "${text}"`);
  return Number(text);
}
