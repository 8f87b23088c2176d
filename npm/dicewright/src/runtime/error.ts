import type { Diagnostic, Span } from "../../generated/dicewright.js";

export type { Diagnostic, Severity, Span } from "../../generated/dicewright.js";

// Each entry point and module format carries its own copy of the class; the brand makes them one.
const BRAND = Symbol.for("dicewright.error");

/** What every function of the package throws. */
export class DicewrightError extends Error {
  override readonly name = "DicewrightError";
  /** A stable name for the cause, such as `DIVISION_BY_ZERO`. */
  readonly code: string;
  /** The place, in UTF-16 units: `text.slice(span.start, span.end)`. */
  declare readonly span?: Span;
  /** What to write instead. */
  declare readonly hint?: string;
  /** The file, for input that came from one. */
  declare readonly file?: string;
  /** The line, counted from 1. */
  declare readonly line?: number;
  /** The names and figures in the message, so that it can be put in another language. */
  declare readonly params?: Record<string, string>;

  constructor(diagnostic: Omit<Diagnostic, "severity">, options?: { cause?: unknown }) {
    super(diagnostic.message, options);
    const { severity: _severity, message: _message, code, ...place } = diagnostic as Diagnostic;
    this.code = code;
    Object.assign(this, place);
  }

  /** The error as plain data, which survives `JSON.stringify` and `postMessage`. */
  toJSON(): Diagnostic {
    const { name: _name, ...fields } = this;
    return { severity: "error", ...fields, code: this.code, message: this.message };
  }

  static override [Symbol.hasInstance](value: unknown): value is DicewrightError {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}
Object.defineProperty(DicewrightError.prototype, BRAND, { value: true });

/** The error for an argument or option of the wrong type. */
export function invalidOption(message: string, cause?: unknown): DicewrightError {
  return new DicewrightError({ code: "INVALID_OPTION", message }, cause === undefined ? undefined : { cause });
}

/** The error for what was thrown while a caller's argument was read, as its getters and proxies can do. */
export function unreadable(name: string, thrown: unknown): DicewrightError {
  return thrown instanceof DicewrightError ? thrown : invalidOption(`reading \`${name}\` threw an error`, thrown);
}

/** Refuses an argument that is not a string. */
export function requireText(value: unknown, name: string): asserts value is string {
  if (typeof value !== "string") {
    throw invalidOption(`\`${name}\` must be a string, not ${value === null ? "null" : typeof value}`);
  }
}

/** Turns whatever a wasm export threw, normally a plain diagnostic, into the package's error. */
export function fromWasm(thrown: unknown, cause?: unknown): DicewrightError {
  if (thrown instanceof DicewrightError) return thrown;
  if (typeof thrown === "object" && thrown !== null && "severity" in thrown) {
    return new DicewrightError(thrown as Diagnostic, cause === undefined ? undefined : { cause });
  }
  return new DicewrightError({ code: "INTERNAL_ERROR", message: `dicewright failed: ${thrown}` }, { cause: thrown });
}
