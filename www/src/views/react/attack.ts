import { matchTrigger, type TriggerOutcome, type TriggerState } from "dicewright";
import { state } from "../../state/store.js";

/** The inputs that decide which rows light. */
export const ATTACK = ["card", "locale", "natural", "bonus", "defence", "escalation", "shield", "conditions"] as const;

export const NATURALS = Array.from({ length: 20 }, (_, index) => index + 1);

/** The natural roll with the attack bonus and the escalation die. */
export function totalAt(natural: number): number {
  return natural + (state.bonus ?? 0) + (state.escalation ?? 0);
}

/** What is known of the attack if the d20 shows `natural`. A 20 always hits and a 1 always misses. */
export function attackAt(natural: number | null): TriggerState {
  const { defence, escalation, shield } = state;
  const isJudged = natural !== null && defence !== null;
  return {
    natural: natural ?? undefined,
    hit: isJudged ? natural === 20 || (natural > 1 && totalAt(natural) >= defence) : undefined,
    escalationDie: escalation ?? undefined,
    shield: shield ?? undefined,
    flags: conditionsOn("attacker"),
    targetFlags: conditionsOn("target"),
  };
}

/** A row's outcome on each face of the d20, from 1. */
export function outcomesOf(text: string): TriggerOutcome[] {
  return NATURALS.map((natural) => matchTrigger(text, attackAt(natural), { locale: state.locale }).outcome);
}

/** Conditions are kept under their names in tags, where the target's start with `>`. */
function conditionsOn(who: "attacker" | "target"): Record<string, boolean> | undefined {
  const own = Object.entries(state.conditions).filter(([tag]) => tag.startsWith(">") === (who === "target"));
  return own.length ? Object.fromEntries(own.map(([tag, holds]) => [tag.replace(/^>/, ""), holds])) : undefined;
}
