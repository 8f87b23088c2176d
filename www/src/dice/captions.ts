import type { Comparison, RollPart } from "dicewright";
import { numeral } from "../ui/format.js";

export type ModifierPart = Extract<RollPart, { target: RollPart }>;

/** The degrees of a `vs`, from 0. */
export const DEGREES = ["Critical failure", "Failure", "Success", "Critical success"];

const SIGNS: Record<string, string> = { "-": "−", "*": "×", "/": "÷", "**": "^", ">=": "≥", "<=": "≤", "!=": "≠" };

const EXPLOSIONS = { standard: "explode", compound: "compound", penetrating: "penetrate" };

const TALLIES = {
  countFailures: "count failures",
  deductFailures: "deduct failures",
  subtractFailures: "subtract failures",
  even: "count even",
  odd: "count odd",
  call: "count calls",
};

/** An operator as it is printed in a book. */
export function sign(operator: string): string {
  return SIGNS[operator] ?? operator;
}

/** What a modifier does, in a few words. */
export function captionOf(part: ModifierPart): string {
  switch (part.type) {
    case "modifier":
      return part.specs.map(({ kind, selector, count }) => `${kind} ${selector} ${count}`).join(", ");
    case "explode":
      return words(EXPLOSIONS[part.variant], part.once && "once", part.threshold);
    case "reroll":
      return words("reroll", part.once && "once", part.condition, ...(part.otherConditions ?? []));
    case "dieBound":
      return `${part.bound === "min" ? "at least" : "at most"} ${numeral(part.value)}`;
    case "sort":
      return `sort ${part.order}`;
    case "critThreshold":
      return words(...thresholds("crit", part.successThresholds), ...thresholds("fumble", part.failThresholds));
    case "successCount":
      return words("count", part.threshold, part.failThreshold && "less", part.failThreshold);
    case "tally":
      return words(TALLIES[part.rule], part.condition);
    case "margin":
      return words("margin", part.threshold);
    case "match":
      return words(`sets of ${part.size}`, part.condition);
  }
}

function thresholds(name: string, list: (Comparison | "default")[]): (string | Comparison)[] {
  return list.length ? [name, ...list.filter((threshold) => threshold !== "default")] : [];
}

function words(...pieces: (string | Comparison | false | undefined)[]): string {
  const written = pieces.map((piece) => (typeof piece === "object" ? faces(piece) : piece));
  return written.filter(Boolean).join(" ");
}

function faces({ operator, value }: Comparison): string {
  return operator === "=" ? `${numeral(value)}s` : sign(operator) + numeral(value);
}
