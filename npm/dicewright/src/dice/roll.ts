import type { Host, RollResult } from "../../generated/dicewright.js";
import * as core from "../../generated/dicewright.js";
import { type Diagnostic, invalidOption, requireText, type Span } from "../runtime/error.js";
import { decode } from "./decode.js";
import { callWithNotation, dialectOf } from "./host.js";
import type { EvaluateOptions } from "./options.js";

const MAX_TOTALS = 10_000_000;

/** Rolls a notation. */
export function evaluate(notation: string, options?: EvaluateOptions): RollResult {
  return callWithNotation(roll, notation, options);
}

function roll(notation: string, host: Host | undefined): RollResult {
  return decode(core.evaluate(notation, host), notation, dialectOf(host));
}

/** Rolls what a person typed: as often as a leading `6x` or `6#` says, or else once. An error's span is in `text`. */
export function evaluateRepeated(text: string, options?: EvaluateOptions): RollResult[] {
  requireText(text, "text");
  return callWithNotation(
    (copied, host) => {
      const notation = text.slice(core.splitRepeats(copied).start);
      return Array.from(core.evaluateRepeated(copied, host), (address) => decode(address, notation, dialectOf(host)));
    },
    text,
    options,
  );
}

/** Rolls a notation many times, for simulations: `totals` times into a new array, or once for each element of the given one. */
export function rollTotals(notation: string, totals: number | Float64Array, options?: EvaluateOptions): Float64Array {
  const length = totals instanceof Float64Array ? totals.length : totals;
  if (!Number.isInteger(length) || length < 0 || length > MAX_TOTALS) {
    throw invalidOption(
      `\`totals\` must be a whole number from 0 to ${MAX_TOTALS}, or a Float64Array of such a length`,
    );
  }
  const filled = typeof totals === "number" ? new Float64Array(totals) : totals;
  callWithNotation((...request) => core.rollTotals(...request, filled), notation, options);
  return filled;
}

/** One `[[…]]` of a text, with its brackets in `span`. An error's span is in the text too. */
export type InlineRoll = { span: Span } & (
  | { result: RollResult; error?: never }
  | { error: Diagnostic; result?: never }
);

/** Rolls each `[[…]]` of a text. One faulty roll doesn't stop the rest. */
export function evaluateInline(text: string, options?: EvaluateOptions): InlineRoll[] {
  requireText(text, "text");
  return callWithNotation(
    (copied, host) => {
      const { address, rolls } = core.evaluateInline(copied, host);
      return rolls.map(({ span, offset, error }) => {
        if (error) return { span, error };
        const notation = text.slice(span.start + 2, span.end - 2);
        return { span, result: decode(address + offset, notation, dialectOf(host)) };
      });
    },
    text,
    options,
  );
}
