import { matchTrigger, type TriggerOutcome, type TriggerState, triggerState } from "dicewright";
import { state } from "../../state/store.js";
import { sureHit } from "../../triggers/d20.js";

export const NATURALS = Array.from({ length: 20 }, (_, index) => index + 1);

/** What is known of the attack if the d20 shows `natural`. */
export function attackAt(natural: number | null): TriggerState {
  const { defence, escalation, shield, conditions, numbers } = state;
  return {
    hit: sureHit(natural),
    ...(natural !== null && triggerState({ natural, total: totalAt(natural) }, { defense: defence ?? undefined })),
    escalationDie: escalation ?? undefined,
    shield: shield ?? undefined,
    flags: heldBy("attacker", conditions),
    targetFlags: heldBy("target", conditions),
    values: heldBy("attacker", numbers),
    targetValues: heldBy("target", numbers),
  };
}

/** A row's outcome on each face of the d20, from 1. */
export function outcomesOf(text: string): TriggerOutcome[] {
  return NATURALS.map((natural) => matchTrigger(text, attackAt(natural), { locale: state.locale }).outcome);
}

/** The total is unknown if anything that it adds is. */
function totalAt(natural: number): number | undefined {
  const extra = state.addsEscalation ? state.escalation : 0;
  return state.bonus === null || extra === null ? undefined : natural + state.bonus + extra;
}

function heldBy<Value>(who: "attacker" | "target", facts: Record<string, Value>): Record<string, Value> | undefined {
  const own = Object.entries(facts).filter(([tag]) => tag.startsWith(">") === (who === "target"));
  return own.length ? Object.fromEntries(own.map(([tag, value]) => [tag.replace(/^>/, ""), value])) : undefined;
}
