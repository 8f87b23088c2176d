// Puts a card's rolls, which a reroll may change, together with the facts that were saved.
import { type TriggerState, triggerState } from "dicewright";
import type { CardFacts, TargetFacts } from "../flags.js";
import { type AttackRoll, notedNames, type Row, rowOf } from "./markup.js";

/** One roll against one target. What is left out is unknown. */
export interface Attack {
  state: TriggerState;
  /** It hits with no roll. */
  isAutomatic?: boolean;
  critRange?: number;
  target?: TargetFacts;
}

/** `wasRecorded` says that the facts are from when the card was rolled, and so outrank the system's notes on it. */
export function attacksOf(rolls: AttackRoll[], rows: Row[], facts: CardFacts, wasRecorded: boolean): Attack[] {
  if (!rolls.length) {
    const targets = facts.targets.length ? facts.targets : [undefined];
    return targets.map((target) => ({ state: { hit: true, crit: false, fumble: false }, isAutomatic: true, target }));
  }
  const [hitNames, missNames] = [notedNames(rowOf(rows, "hit")), notedNames(rowOf(rows, "miss"))];
  // The notes show that there were targets, even on a message that doesn't list them.
  const targets = !facts.targets.length && (hitNames || missNames) ? rolls.map((): TargetFacts => ({})) : facts.targets;
  return rolls.map(({ natural, total, crit: isMarked }, index) => {
    const target = targets[index];
    const critRange = target?.critRange ?? facts.critRange;
    const options = { defense: target?.defense, critRange, totalOnly: !facts.naturalDecides };
    // With no crit range on record, the system's mark is all there is to go by.
    const crit = isMarked || (critRange === undefined || natural === undefined ? false : undefined);
    const state = triggerState({ natural, total, crit }, options);
    if (!target) return { state, critRange };

    // A name on the Hit or Miss row settles it only if that name can mean no other roll.
    const isAlone = targets.slice(0, rolls.length).every((other, at) => at === index || other.name !== target.name);
    const names = (list: string) => (rolls.length === 1 ? list !== "" : isAlone && isListed(target.name, list));
    const noted = names(hitNames) === names(missNames) ? undefined : names(hitNames);
    const hit = wasRecorded ? (state.hit ?? noted) : (noted ?? state.hit);
    return { state: { ...state, hit }, critRange, target };
  });
}

function isListed(name: string | undefined, list: string): boolean {
  return name !== undefined && `, ${list}, `.includes(`, ${name}, `);
}

/** The crit range that explains every roll. There is none if the targets' differ, or a barbarian crits on two 11s. */
export function sharedCritRange(attacks: Attack[]): number | undefined {
  const range = attacks[0]?.critRange;
  const fits = ({ state: { natural, crit }, critRange }: Attack) =>
    critRange === range && natural !== undefined && crit === natural >= (range ?? 0);
  return Number.isInteger(range) && attacks.every(fits) ? range : undefined;
}
