import { DicewrightError, type NotationOptions } from "dicewright";
import { type ExitCode, UsageError } from "../command.js";
import { readJson } from "../files.js";
import { printError, report } from "../terminal.js";

const DIALECTS = ["standard", "foundry", "roll20"] as const;

/** The flags of every command that reads a notation. */
export const notationFlags = {
  dialect: { value: "NAME", help: "standard (the default), foundry or roll20" },
  var: { value: "NAME=VALUE", multiple: true, help: "a variable; may be repeated" },
  context: { value: "FILE", help: "a JSON file of variables" },
  answer: { value: "PROMPT=VALUE", multiple: true, help: "the answer to a Roll20 query; may be repeated" },
  choose: { value: "PROMPT=VALUE", multiple: true, help: "a drop-down's option, by its value; may be repeated" },
} as const;

/** What {@link notationFlags} ask for. */
export function notationOptions(flags: {
  dialect?: string;
  var?: string[];
  context?: string;
  answer?: string[];
  choose?: string[];
}): NotationOptions {
  const dialect = DIALECTS.find((name) => name === (flags.dialect ?? "standard").trim().toLowerCase());
  if (!dialect) throw new UsageError(`--dialect takes ${DIALECTS.join(", ")}, not "${flags.dialect}"`);
  const fromFile = flags.context === undefined ? {} : readJson(flags.context);
  if (typeof fromFile !== "object") throw new UsageError("--context takes a file that holds a JSON object");
  const variables = pairs(flags.var, "var", (text) => numberIn(text) ?? text);
  const answers = {
    ...pairs(flags.answer, "answer", String),
    ...pairs(flags.choose, "choose", (value) => ({ value })),
  };
  return { dialect, context: { ...fromFile, ...variables }, answers };
}

/** Runs a command's work on a notation. If that is refused, prints the fault with carets under its place. */
export function showingFaults(notation: string, work: () => void): ExitCode {
  try {
    work();
    return 0;
  } catch (error) {
    if (!(error instanceof DicewrightError)) throw error;
    printError(report(error.toJSON(), notation));
    return 1;
  }
}

/** The number that a text spells, with or without a sign. */
export function numberIn(text: string): number | undefined {
  const typed = text.trim().replace(/^[−–]/, "-");
  return /^[-+]?(\d+(\.\d*)?|\.\d+)$/.test(typed) ? Number(typed) : undefined;
}

function pairs<T>(given: string[] | undefined, flag: string, read: (text: string) => T): Record<string, T> {
  return Object.fromEntries(
    (given ?? []).map((pair) => {
      const [, name, value = ""] = /^\s*@?(.+?)\s*=\s*(.*?)\s*$/s.exec(pair) ?? [];
      if (!name) throw new UsageError(`--${flag} takes NAME=VALUE, not "${pair}"`);
      return [name, read(value)];
    }),
  );
}
