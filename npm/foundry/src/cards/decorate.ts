// Lights the rows of the cards in a drawn message. It may be given its own output, and then changes nothing.
import { type CardFacts, storedOn } from "../flags.js";
import { isHidden } from "../host.js";
import { hideTags } from "../tags/hide.js";
import { type Attack, attacksOf } from "./attacks.js";
import { recoverFacts } from "./facts.js";
import { highlight, isDecidedBySystem, removeHighlight } from "./highlight.js";
import { UNCONDITIONAL_FIELDS } from "./labels.js";
import { attackRowOf, CARD, type Row, rollsOf, rowsOf } from "./markup.js";
import { tooltipOf } from "./tooltip.js";
import { flagsWithOutcome, judge, type RowTrigger, triggerOf, type Verdict } from "./trigger.js";
import { markLostTag } from "./warning.js";

export function decorateCards(message: ChatMessage, html: HTMLElement): void {
  for (const card of html.querySelectorAll<HTMLElement>(CARD)) decorateCard(message, card);
}

function decorateCard(message: ChatMessage, card: HTMLElement): void {
  const recorded = storedOn(message).card;
  const rows = rowsOf(card, recorded?.labels);
  const facts = recorded ?? recoverFacts(message, card, rows);
  const attackRow = attackRowOf(rows);
  const rolls = attackRow && rollsOf(attackRow);
  const isBlind = isHidden(message);
  const attacks = rolls && !isBlind ? attacksOf(rolls, rows, facts, recorded !== undefined) : [];

  // All is worked out before anything is changed, so a fault leaves the card as it was.
  const readings = rows.map((row) => {
    const found = row === attackRow ? undefined : triggerOf(row, facts, attacks);
    const trigger = attackRow && !rolls && found?.source !== "tag" ? undefined : found;
    return {
      row,
      trigger,
      verdict: trigger && isAbout(row, facts, attacks) ? judge(trigger, facts, attacks) : undefined,
    };
  });
  const lostTargets = attacks.some(
    ({ target, state }) => target && state.hit === undefined && !(recorded && target.name),
  );

  card.classList.toggle("dicewright-hidden", isBlind);
  for (const { row, trigger, verdict } of readings) {
    const { element } = row;
    removeHighlight(element);
    keepTag(element, trigger);
    markLostTag(row);
    // Without its braces, a label such as "Hit{16+}" would pass for a fixed one.
    if (row.label.includes("{")) element.dataset.dicewrightFreeLabel = "";
    hideTags(row.field === "trigger" ? element : row.labelElement);
    if (isBlind && mayShowRoll(row)) highlight(element, "hidden");
    if (!trigger || !verdict || (lostTargets && lacksOnlyHit(verdict) && isDecidedBySystem(element))) continue;
    highlight(element, verdict.outcome, { isMiss: isMiss(verdict), tooltip: tooltipOf(trigger, verdict) });
  }
}

/** Whether a row's trigger is about this card's rolls, and they can fire it. */
function isAbout({ element, field }: Row, facts: CardFacts, attacks: Attack[]): boolean {
  return attacks.length > 0 && !isUsedUp(element) && !(facts.flexible && field === "trigger");
}

function isUsedUp(row: HTMLElement): boolean {
  return row.classList.contains("trigger-fixed");
}

/** Whether a row's highlight could give a hidden roll away. */
function mayShowRoll({ element, field }: Row): boolean {
  return !isUsedUp(element) && !UNCONDITIONAL_FIELDS.includes(field ?? "");
}

function keepTag({ dataset }: HTMLElement, trigger: RowTrigger | undefined): void {
  if (trigger) {
    Object.assign(dataset, { dicewrightTag: trigger.tag, dicewrightSource: trigger.source });
  } else {
    delete dataset.dicewrightTag;
    delete dataset.dicewrightSource;
  }
}

/** When an old card's target is gone, the system knew at the time what can't be worked out now. */
function lacksOnlyHit(verdict: Verdict): boolean {
  return (
    verdict.outcome === "partial" && flagsWithOutcome(verdict, "partial").every((flag) => /^!?(hit|miss)$/.test(flag))
  );
}

function isMiss(verdict: Verdict): boolean {
  return verdict.outcome === "full" && flagsWithOutcome(verdict, "full").some((flag) => /^(miss|!hit)$/.test(flag));
}
