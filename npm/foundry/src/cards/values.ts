import { numberAt } from "../host.js";

const ABILITIES = ["strength", "constitution", "dexterity", "intelligence", "wisdom", "charisma"];

/** Where the system keeps each number that a tag can name. Only characters have abilities. */
const PATHS = [
  ...ABILITIES.map((name) => [name, `abilities.${name.slice(0, 3)}`] as const),
  ...["level", "ac", "pd", "md"].map((name) => [name, `attributes.${name}`] as const),
];

/** The numbers that an actor has, for rows such as "Natural roll above target's Wisdom". */
export function valuesOf(actor: Actor | undefined): Record<string, number> {
  const values = PATHS.map(([name, path]) => [name, numberAt(actor, `system.${path}.value`)] as const);
  return Object.fromEntries(values.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
}
