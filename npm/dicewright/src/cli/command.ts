import { parseArgs } from "node:util";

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

interface Description<Flags> {
  /** One word or two, as typed: `roll`, `catalog check`. */
  readonly name: string;
  /** Placeholders such as `FILE`, `[NAME]` (optional) and `PATH...` (one or more). */
  readonly operands: readonly string[];
  readonly summary: string;
  readonly flags: Flags;
  readonly examples: readonly string[];
}

export interface Command extends Description<Record<string, Flag>> {
  execute(args: string[]): ExitCode | Promise<ExitCode>;
}

/** The command line itself is wrong. */
export class UsageError extends Error {}

/** Declares a command, whose `run` gets operands of the right number and typed flags. */
export function command<const Flags extends Record<string, Flag>>(
  definition: Description<Flags> & {
    run(operands: [string, ...string[]], flags: FlagValues<Flags>): ExitCode | Promise<ExitCode>;
  },
): Command {
  return {
    ...definition,
    execute(args) {
      const { operands, values } = readArguments(args, definition.flags);
      const missing = definition.operands.filter((name) => !name.startsWith("["))[operands.length];
      if (missing) throw new UsageError(`${missing} is missing`);
      const extra = operands[definition.operands.length];
      if (extra !== undefined && !definition.operands.at(-1)?.includes("...")) {
        throw new UsageError(`unexpected "${extra}"; put quotes around text that has spaces`);
      }
      return definition.run(operands as [string, ...string[]], values as FlagValues<Flags>);
    },
  };
}

/** The value of a flag that takes a whole number. */
export function wholeNumber(text: string | undefined, flag: string): number | undefined {
  if (text === undefined) return undefined;
  if (!/^\s*[-+]?\d+\s*$/.test(text)) throw new UsageError(`--${flag} takes a whole number, not "${text}"`);
  return Number(text);
}

// There are no one-letter flags, so `-1d4+10` and `--faces -1,0` are values. A NUL, which no real
// argument can hold, hides their dash from the parser.
const SHIELD = "\0";

function readArguments(args: string[], flags: Record<string, Flag>): { operands: string[]; values: object } {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, multiple = false }]) => [
      name,
      { type: value ? ("string" as const) : ("boolean" as const), multiple },
    ]),
  );
  const reveal = <T>(value: T): T =>
    (Array.isArray(value) ? value.map(reveal) : typeof value === "string" ? value.replace(SHIELD, "") : value) as T;
  try {
    const shielded = args.map((arg) => (/^-[^-]/.test(arg) ? SHIELD + arg : arg));
    const { positionals, values } = parseArgs({ args: shielded, options, allowPositionals: true });
    const entries = Object.entries(values).map(([name, value]) => [name, reveal(value)]);
    return { operands: reveal(positionals), values: Object.fromEntries(entries) };
  } catch (error) {
    throw new UsageError((error as Error).message.split(". ")[0]);
  }
}
