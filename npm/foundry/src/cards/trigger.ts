// What a row asks of a roll, and how the card's rolls meet that.
import {
  type AlternativeVerdict,
  explainTrigger,
  propertyTag,
  readTrigger,
  type TriggerOutcome,
  type TriggerReading,
} from "dicewright";
import type { CardFacts } from "../flags.js";
import { setting } from "../settings.js";
import { inOwnLanguage } from "../words.js";
import { type Attack, sharedCritRange } from "./attacks.js";
import { flagsFor } from "./conditions.js";
import { type Row, textAfterLabel } from "./markup.js";

export interface RowTrigger extends Pick<TriggerReading, "flags" | "targetFlags" | "unread"> {
  tag: string;
  source: "tag" | "property" | "prose";
}

export interface Verdict {
  outcome: TriggerOutcome;
  /** The attacks that have that outcome, each with the alternatives of the tag that give it. */
  reasons: { attack: Attack; alternatives: AlternativeVerdict[] }[];
}

const BEST_FIRST = ["full", "partial", "none"] as const;

/** A row's trigger, from its braces, its property or its prose. */
export function triggerOf(row: Row, facts: CardFacts, attacks: Attack[]): RowTrigger | undefined {
  // The system saves a drawn card as its content, and by then the braces are gone from the text.
  const { dicewrightSource, dicewrightTag } = row.element.dataset;
  if (dicewrightSource === "tag") return read(`{${dicewrightTag}}`, facts);
  if (row.field === undefined) return read(row.label, facts);
  if (row.field === "trigger") return read(textAfterLabel(row), facts);
  const tag = propertyTag(row.field, { critRange: sharedCritRange(attacks) });
  return tag === undefined ? undefined : { tag, source: "property", flags: [], targetFlags: [], unread: [] };
}

function read(text: string, { language }: CardFacts): RowTrigger | undefined {
  const { source, tag, flags, targetFlags, unread } = readTrigger(text, { locale: language });
  if (tag === undefined || source === "none" || (source === "prose" && !setting("readProse"))) return undefined;
  return { tag, source, flags, targetFlags, unread };
}

/** Matches each attack on its own, so that one roll's parity never joins another's hit, and keeps the best. */
export function judge(trigger: RowTrigger, facts: CardFacts, attacks: Attack[]): Verdict {
  const { escalationDie, shield, values } = facts;
  const flags = flagsFor(trigger.flags, facts.conditions);
  const judged = attacks.map((attack) => {
    const { target } = attack;
    const targetFlags = flagsFor(trigger.targetFlags, target?.conditions);
    const state = { ...attack.state, escalationDie, shield, flags, values, targetFlags, targetValues: target?.values };
    return { attack, alternatives: explainTrigger(`{${trigger.tag}}`, state, inOwnLanguage()) };
  });
  const reasonsFor = (outcome: TriggerOutcome) =>
    judged
      .map(({ attack, alternatives }) => ({
        attack,
        alternatives: alternatives.filter((one) => one.outcome === outcome),
      }))
      .filter(({ alternatives }) => alternatives.length);
  const outcome = BEST_FIRST.find((outcome) => reasonsFor(outcome).length) ?? "none";
  return { outcome, reasons: reasonsFor(outcome) };
}

/** The flags of a verdict that have an outcome, as the tag spells them. */
export function flagsWithOutcome({ reasons }: Verdict, outcome: TriggerOutcome): string[] {
  return reasons
    .flatMap(({ alternatives }) => alternatives.flatMap(({ flags }) => flags))
    .filter((flag) => flag.outcome === outcome)
    .map(({ tag }) => tag);
}
