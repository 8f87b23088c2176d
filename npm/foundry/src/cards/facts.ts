// Saves, as a card is posted, what its rows depend on and the card itself doesn't hold.
// The hook can't wait for the wasm, so nothing here uses it.
import { parseHtml } from "../dom.js";
import { logFailure } from "../engine.js";
import { type CardFacts, flagsWith, storedOn } from "../flags.js";
import { documentOf, numberAt, property } from "../host.js";
import { conditionsOf } from "./conditions.js";
import { CARD, type Row, rowOf, rowsOf, textAfterLabel } from "./markup.js";
import { targetsOf } from "./targets.js";
import { valuesOf } from "./values.js";

export function recordFacts(message: ChatMessage): void {
  try {
    const card = message.content?.includes("chat-card") && parseHtml(message.content).querySelector<HTMLElement>(CARD);
    // A copy of a card keeps the facts of the original.
    if (!card || storedOn(message).card) return;
    const facts: CardFacts = JSON.parse(JSON.stringify(factsOf(message, card)));
    message.updateSource({ flags: { ...message.flags, ...flagsWith({ card: facts }) } });
  } catch (error) {
    logFailure(error);
  }
}

function factsOf(message: ChatMessage, card: HTMLElement): CardFacts {
  const rows = rowsOf(card);
  const { actor, item } = sourceOf(message, card);
  const shield = property(actor, "system.attributes.weapon.melee.shield");
  const critRange = critRangeOf(actor, rows);
  return {
    language: game.i18n.lang,
    labels: Object.fromEntries(rows.flatMap(({ field, label }) => (field ? [[field, label]] : []))),
    escalationDie: escalationDie(actor),
    shield: actor?.type === "character" && typeof shield === "boolean" ? shield : undefined,
    conditions: conditionsOf(actor),
    values: valuesOf(actor),
    critRange,
    naturalDecides: naturalDecides(),
    flexible: isFlexible(item) || undefined,
    targets: targetsOf(message, rows, critRange),
  };
}

/** What can still be said of a card that was posted without the module. Defences seldom change; all else does. */
export function recoverFacts(message: ChatMessage, card: HTMLElement, rows: Row[]): CardFacts {
  return {
    naturalDecides: naturalDecides(),
    flexible: isFlexible(sourceOf(message, card).item),
    targets: targetsOf(message, rows).map(({ name, defense }) => ({ name, defense })),
  };
}

function sourceOf(message: ChatMessage, { dataset }: HTMLElement): { actor?: Actor; item?: Item } {
  const flags = message.flags?.archmage;
  const actor = documentOf<Actor>(flags?.actor || dataset.actorUuid) ?? game.actors.get(dataset.actorId ?? "");
  return { actor, item: documentOf<Item>(flags?.item) ?? actor?.items?.get?.(dataset.itemId ?? "") };
}

function isFlexible(item: Item | undefined): boolean {
  return property(item, "system.powerType.value") === "flexible";
}

function escalationDie(actor: Actor | undefined): number | undefined {
  const die = game.archmage?.ArchmageUtility?.getEscalation?.();
  return numberAt({ die }, "die") ?? numberAt(actor, "system.attributes.escalation.value");
}

function critRangeOf(actor: Actor | undefined, rows: Row[]): number {
  // The item's modifier may be an inline roll, so it is read from the card.
  const row = rowOf(rows, "critMod");
  const ofItem = (row && Number.parseInt(textAfterLabel(row), 10)) || 0;
  const ofActor = numberAt(actor, "system.attributes.critMod.atk.value") ?? 0;
  return (game.settings.get("archmage", "optionalBaseCritRange") ? 18 : 20) - ofActor - ofItem;
}

/** Before version 1.41 of the system, only the total counted. */
function naturalDecides(): boolean {
  return (game.system?.version ?? "1.41").localeCompare("1.41", "en", { numeric: true }) >= 0;
}
