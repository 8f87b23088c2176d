import { numberAt } from "../host.js";

/** The system's conditions. Any other name in a tag is unknown unless the actor has such a status. */
const CONDITIONS = new Set([
  ...["staggered", "dazed", "weakened", "stunned", "confused", "hampered", "hindered", "stuck", "vulnerable"],
  ...["fear", "helpless", "grabbed", "shocked", "charmed", "unconscious", "dead"],
]);

/** One condition, as the first and the second edition name it. */
const HAMPERED = ["hampered", "hindered"];

/** An actor's statuses. The system sets `staggered` only while it automates it, so hit points count too. */
export function conditionsOf(actor: Actor | null | undefined): string[] | undefined {
  if (!actor?.statuses) return undefined;
  const conditions = new Set(Array.from(actor.statuses, (status) => status.toLowerCase()));
  const [left, most] = ["value", "max"].map((key) => numberAt(actor, `system.attributes.hp.${key}`));
  if (left !== undefined && most && left <= most / 2) conditions.add("staggered");
  return [...conditions];
}

/** What is known of the named flags that a tag asks about. */
export function flagsFor(names: string[], conditions: string[] | undefined): Record<string, boolean> {
  if (!conditions) return {};
  const has = (name: string) => (HAMPERED.includes(name) ? HAMPERED : [name]).some((id) => conditions.includes(id));
  return Object.fromEntries(names.filter((name) => CONDITIONS.has(name) || has(name)).map((name) => [name, has(name)]));
}
