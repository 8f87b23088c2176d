import columns from "string-width";
import type { Diagnostic } from "../runtime/error.js";

/** How much of a long line is shown on each side of a fault. */
const CONTEXT = 60;

// Control characters and bidirectional overrides, which could redraw or reorder the terminal.
const UNSAFE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Prints a line to standard output. Users' text stays text: control characters are replaced. */
export function print(text = ""): void {
  process.stdout.write(`${text.replace(UNSAFE, "\ufffd")}\n`);
}

/** Prints a line to standard error, like {@link print}. */
export function printError(text: string): void {
  process.stderr.write(`${text.replace(UNSAFE, "\ufffd")}\n`);
}

/** Prints a value as JSON, with control characters escaped, so that nothing is lost. */
export function printJson(value: unknown): void {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value, null, 2).replace(UNSAFE, escaped));
}

/** A diagnostic for a person, with carets under its place if `source`, the text it points into, is given. */
export function report(diagnostic: Diagnostic, source?: string): string {
  const { severity, code, message, span, hint, file, line } = diagnostic;
  const place = [file, line].filter((part) => part !== undefined).join(":");
  const lines = [`${place && `${place}: `}${severity}[${code}]: ${message}`];
  if (span && source !== undefined) {
    const [before = ""] = source
      .slice(Math.max(0, span.start - CONTEXT), span.start)
      .split(/[\r\n]/)
      .slice(-1);
    const [rest = ""] = source.slice(span.start, span.start + 2 * CONTEXT).split(/[\r\n]/);
    const carets = "^".repeat(Math.max(1, columns(rest.slice(0, span.end - span.start))));
    lines.push(`  ${(before + rest).replaceAll("\t", " ")}`, `  ${" ".repeat(columns(before))}${carets}`);
  }
  if (hint) lines.push(`hint: ${hint}`);
  return lines.join("\n");
}
