import { type CheckResult, type RollResult, type Subtotal, subtotals } from "../../entries/dicewright.js";
import { type CheckView, type PartView, type RollView, viewCheck, viewRoll } from "../../entries/view.js";
import type { Roll } from "../base/events.js";

/** A result with its view, and the words that announce it. */
export type Drawable = { summary: string } & (
  | { kind: "roll"; result: RollResult; view: RollView; shares: Subtotal[] }
  | { kind: "check"; result: CheckResult; view: CheckView }
  | { kind: "repeats"; result: RollResult[] }
);

/** Only a roll with labels asks `hasWasm`, as nothing else of a drawing needs the wasm. */
export function drawableOf(result: Roll | RollResult[], locale: string, hasWasm: () => boolean): Drawable {
  if (Array.isArray(result)) {
    return { kind: "repeats", result, summary: result.map((each) => viewRoll(each).total).join(", ") };
  }
  if (typeof result === "object" && "outcome" in result) {
    const view = viewCheck(result, { locale });
    return { kind: "check", result, view, summary: view.summary };
  }
  const view = viewRoll(result, { locale });
  const shares = hasLabel(view.root) && hasWasm() ? subtotals(result) : [];
  return { kind: "roll", result, view, shares, summary: view.summary };
}

function hasLabel({ label, children }: PartView): boolean {
  return label !== undefined || children.some(hasLabel);
}
