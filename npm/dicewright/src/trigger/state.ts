// From a roll to its triggers. The core has the rules, and this picks out the fields that they read.
import type {
  Rolled,
  RolledDice,
  RolledFacts,
  RollPart,
  RollResult,
  TriggerState,
  TriggerStateOptions,
} from "../../generated/dicewright.js";
import * as glue from "../../generated/dicewright.js";
import type { CheckResult } from "../check/index.js";
import { invalidOption, unreadable } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";
import { wasm } from "../wasm.js";
import { fieldsOf, namesOf } from "./fields.js";

const OPTIONS = namesOf<TriggerStateOptions>({ defense: true, critRange: true, totalOnly: true });
const FACTS = namesOf<RolledFacts>({ natural: true, total: true, margin: true, hit: true, crit: true, fumble: true });

/**
 * The state that a roll leaves, for `matchTrigger`. `result` is from `evaluate` or `rollCheck`, fresh or stored,
 * or holds the figures of a host's own dice. What the roll doesn't tell is left out.
 */
export function triggerState(
  result: RollResult | CheckResult | RolledFacts,
  options?: TriggerStateOptions,
): TriggerState {
  return wasm.call(() => glue.triggerState(rolledOf(result), fieldsOf(options, "options", OPTIONS)));
}

function rolledOf(result: RollResult | CheckResult | RolledFacts): Rolled {
  if (typeof result !== "object" || result === null || Array.isArray(result)) throw notAResult();
  try {
    if ("outcome" in result) {
      const { outcome, values, rolls, facts } = result;
      const [first] = Object.values(rolls ?? {});
      return plain({ outcome, values, facts: facts ?? {}, roll: first && diceOf(first) }, "result");
    }
    if ("rolls" in result) return plain({ roll: diceOf(result) }, "result");
    if (!FACTS.some((fact) => fact in result)) throw notAResult();
    return { facts: fieldsOf(result, "result", FACTS) };
  } catch (error) {
    throw unreadable("result", error);
  }
}

function diceOf({ total, rolls, parts, degree }: RollResult): RolledDice {
  if (!Array.isArray(rolls)) throw notAResult();
  const versus = degree === undefined ? undefined : versusIn(parts);
  return { total: versus?.roll.total ?? total, dc: versus?.dc.total, rolls };
}

/** The `vs` that gave a result its degree. It is in no member that was dropped. */
function versusIn(root: RollPart): Extract<RollPart, { type: "versus" }> | undefined {
  // A set visits what is added while it is walked, and nothing twice.
  const parts = new Set([root]);
  for (const part of parts) {
    if (part.type === "versus") return part;
    for (const inner of innerParts(part)) parts.add(inner);
  }
  return undefined;
}

function innerParts(part: RollPart): RollPart[] {
  switch (part.type) {
    case "grouped":
      return [part.inner];
    case "binaryOp":
      return [part.left, part.right];
    case "unaryOp":
      return [part.operand];
    case "functionCall":
      return part.args;
    case "group":
      return part.parts.filter((_, index) => part.keptIndices?.includes(index) ?? true);
    default:
      return "target" in part ? [part.target] : [];
  }
}

function notAResult() {
  return invalidOption("`result` must be a roll, a check's result, or figures such as `{ natural, total }`");
}
