// The JavaScript side of every call that reads a notation or rolls dice.
import { type Datum, type Dialect, type Host, nearMiss, type RollSettings } from "../../generated/dicewright.js";
import { type Diagnostic, invalidOption, requireText, unreadable } from "../runtime/error.js";
import { misspelt, warnOnce } from "../runtime/misspelt.js";
import { plain } from "../runtime/plain.js";
import { wasm } from "../wasm.js";
import { answerTo, type KeyIndex, keysAt, variableAt } from "./context.js";
import type { EvaluateOptions } from "./options.js";
import { optionalObject, seedOf, settingsOf } from "./settings.js";

/** The core refuses any text of more bytes, so the rest need not be copied into its memory. */
const MAX_COPIED_LENGTH = 1_000_001;

/** How deep calls may be made from within `rollDie` or a getter. Each holds some of the wasm's stack. */
const MAX_NESTED_CALLS = 4;
let nestedCalls = 0;

const OPTIONS = ["dialect", "context", "seed", "faces", "rollDie", "answers", "onMissingVariable", "limits"];
const LIMITS = ["maxDice", "maxExplosions", "maxRerolls"];

/** {@link callWithHost} for an export that takes a notation first. */
export function callWithNotation<T>(
  run: (notation: string, host: CallHost | undefined) => T,
  notation: string,
  options: EvaluateOptions | undefined,
  otherOptions?: readonly string[],
): T {
  void wasm.memory;
  requireText(notation, "notation");
  return callWithHost((host) => run(clipped(notation), host), options, otherOptions);
}

/**
 * Calls an export that takes a host, and throws its failure as a `DicewrightError`.
 * `otherOptions` names those that the call takes besides a roll's, so that misspellings of them are reported too.
 */
export function callWithHost<T>(
  run: (host: CallHost | undefined) => T,
  options: EvaluateOptions | undefined,
  otherOptions?: readonly string[],
): T {
  void wasm.memory;
  const host = options === undefined || options === null ? undefined : new CallHost(options, otherOptions);
  if (nestedCalls >= MAX_NESTED_CALLS) throw invalidOption(`calls are nested more than ${MAX_NESTED_CALLS} deep`);
  nestedCalls++;
  try {
    return wasm.call(() => run(host), host);
  } finally {
    nestedCalls--;
  }
}

/** The dialect that a call was made in. */
export function dialectOf(host: Host | undefined): Dialect {
  return host?.dialect ?? "standard";
}

function clipped<T>(value: T): T | string {
  return typeof value === "string" && value.length > MAX_COPIED_LENGTH ? value.slice(0, MAX_COPIED_LENGTH) : value;
}

export class CallHost implements Host {
  declare readonly dialect: Dialect | undefined;
  declare readonly seed: string | undefined;
  declare readonly settings: RollSettings | undefined;
  /** A warning for each misspelt option. */
  declare readonly warnings: Diagnostic[];
  /** What the caller's own code threw. */
  declare cause: unknown;
  declare private readonly context: object | undefined;
  declare private readonly answers: object | undefined;
  declare private readonly dice: EvaluateOptions["rollDie"];
  declare private index: KeyIndex | undefined;

  constructor(options: EvaluateOptions, otherOptions: readonly string[] | undefined) {
    if (typeof options !== "object") throw invalidOption("`options` must be an object");
    try {
      this.context = optionalObject(options.context, "context");
      this.answers = optionalObject(options.answers, "answers");
      this.dice = options.rollDie;
      this.dialect = plain(options.dialect, "options.dialect");
      this.seed = seedOf(options);
      this.settings = settingsOf(options);
      this.warnings = misspelt(options, otherOptions ? [...OPTIONS, ...otherOptions] : OPTIONS, nearMiss);
      if (this.settings?.limits) this.warnings.push(...misspelt(this.settings.limits, LIMITS, nearMiss));
    } catch (error) {
      throw unreadable("options", error);
    }
    warnOnce(this.warnings);
  }

  variable(path: string, anyCase: boolean): Datum | null | undefined {
    if (anyCase) this.index ??= new Map();
    return this.notingCause(
      () => this.context && clipped(variableAt(this.context, path, anyCase ? this.index : undefined)),
    );
  }

  answer(prompt: string): Datum | null | undefined {
    return this.notingCause(() => this.answers && clipped(answerTo(this.answers, prompt)));
  }

  keys(path: string): string[] {
    return this.context ? keysAt(this.context, path) : [];
  }

  rollDie(sides: number): number {
    const face = this.notingCause(() => this.dice?.call(undefined, sides));
    return typeof face === "number" ? face : Number.NaN;
  }

  private notingCause<T>(run: () => T): T {
    try {
      return run();
    } catch (error) {
      this.cause = error;
      throw error;
    }
  }
}
