// The JavaScript side of every call that reads a notation.
import type { Host, Settings } from "../../generated/dicewright.js";
import { invalidOption, requireText, unreadable } from "../runtime/error.js";

import { wasm } from "../wasm.js";
import { type KeyIndex, usable, valueAt } from "./context.js";
import { textAt } from "./memory.js";
import { DIALECTS, placeOf } from "./names.js";
import type { EvaluateOptions } from "./options.js";
import { optionalObject, settingsOf } from "./settings.js";

/** The core refuses any text of more bytes, so the rest need not be copied into its memory. */
const MAX_COPIED_LENGTH = 1_000_001;

/** How deep calls may be made from within `rollDie` or a getter. Each holds some of the wasm's stack. */
const MAX_NESTED_CALLS = 4;
let nestedCalls = 0;

/** Calls an export that takes a notation, a dialect and a host, and throws its failure as a `DicewrightError`. */
export function callWithNotation<T>(
  run: (notation: string, dialect: number, host: Host | undefined) => T,
  notation: string,
  options: EvaluateOptions | undefined,
): T {
  void wasm.memory;
  requireText(notation, "notation");
  const host = options === undefined || options === null ? undefined : new CallHost(options);
  if (nestedCalls >= MAX_NESTED_CALLS) throw invalidOption(`calls are nested more than ${MAX_NESTED_CALLS} deep`);
  nestedCalls++;
  try {
    return wasm.call(() => run(clipped(notation), host?.dialect ?? 0, host?.isNeeded ? host : undefined), host);
  } finally {
    nestedCalls--;
  }
}

function clipped(text: string): string {
  return text.length > MAX_COPIED_LENGTH ? text.slice(0, MAX_COPIED_LENGTH) : text;
}

class CallHost implements Host {
  declare readonly dialect: number;
  declare readonly settings: Settings | undefined;
  /** What the caller's own code threw. */
  declare cause: unknown;
  declare found: Host["found"];
  declare private readonly context: object | undefined;
  declare private readonly answers: object | undefined;
  declare private keys: KeyIndex | undefined;
  declare private readonly dice: EvaluateOptions["rollDie"];

  constructor(options: EvaluateOptions) {
    if (typeof options !== "object") throw invalidOption("`options` must be an object");
    try {
      this.dialect = placeOf(options.dialect ?? "standard", DIALECTS, "options.dialect");
      this.context = optionalObject(options.context, "context");
      this.answers = optionalObject(options.answers, "answers");
      this.dice = options.rollDie;
      this.settings = settingsOf(options);
    } catch (error) {
      throw unreadable("options", error);
    }
  }

  get isNeeded(): boolean {
    return this.context !== undefined || this.answers !== undefined || this.settings !== undefined;
  }

  lookUp(address: number, length: number, how: number): number {
    const data = how === 2 ? this.answers : this.context;
    try {
      if (how === 1) this.keys ??= new Map();
      const value = data && usable(valueAt(data, textAt(address, length), how === 1 ? this.keys : undefined));
      if (typeof value === "number" && !Number.isNaN(value)) return value;
      this.found = typeof value === "string" ? clipped(value) : value === undefined ? undefined : null;
    } catch (error) {
      this.cause = error;
      this.found = false;
    }
    return Number.NaN;
  }

  rollDie(sides: number): number {
    try {
      const face = this.dice?.call(undefined, sides);
      return typeof face === "number" ? face : Number.NaN;
    } catch (error) {
      this.cause = error;
      throw error;
    }
  }
}
