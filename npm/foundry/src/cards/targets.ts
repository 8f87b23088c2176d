// Which target each roll of a card was against.
import type { TargetFacts } from "../flags.js";
import { documentOf, numberAt } from "../host.js";
import { conditionsOf } from "./conditions.js";
import { defensesIn, saysRandom } from "./labels.js";
import { attackRowOf, type Row, rowOf, textAfterLabel } from "./markup.js";
import { valuesOf } from "./values.js";

/** The targets of a card as they are now, in the order of its rolls. `critRange` is the attacker's. */
export function targetsOf(message: ChatMessage, rows: Row[], critRange?: number): TargetFacts[] {
  const tokens = (message.flags?.archmage?.targets ?? []).map(tokenOf);
  const names = tokens.map(nameOf);
  const attackRow = attackRowOf(rows);
  const [attack, target] = [attackRow, rowOf(rows, "target")].map((row) =>
    splitNames(row && textAfterLabel(row), names),
  );
  const defenses = defensesIn(attack?.text ?? "");
  const targets = tokens.map((token) => factsOf(token, defenses, critRange));

  // The flags hold the order of targeting. Only the names on the card show a shuffle.
  const listed = [attack, target].find((row) => row?.names.length);
  if (!listed) return targets;
  const uses = new Map<string, number>();
  return listed.names.map((name) => {
    const namesakes = targets.filter((facts) => facts.name === name);
    const earlier = uses.get(name) ?? 0;
    uses.set(name, earlier + 1);
    return saysRandom(listed.text) ? inCommon(namesakes) : (namesakes[earlier % namesakes.length] ?? {});
  });
}

function tokenOf(uuid: string): Token | undefined {
  return documentOf(uuid) ?? Array.from(game.user.targets ?? []).find((token) => token.document?.uuid === uuid);
}

function nameOf(token: Token | undefined): string | undefined {
  return token?.name?.replace(/\s+/g, " ").trim();
}

function factsOf(token: Token | undefined, defenses: string[], critRange: number | undefined): TargetFacts {
  if (!token?.actor) return { name: nameOf(token) };
  const attribute = (path: string) => numberAt(token.actor, `system.attributes.${path}.value`);
  const values = defenses.flatMap((defense) => attribute(defense) ?? []);
  return {
    name: nameOf(token),
    defense: values.length ? Math.min(...values) : undefined,
    critRange: critRange === undefined ? undefined : critRange - (attribute("critMod.def") ?? 0),
    conditions: conditionsOf(token.actor),
    values: valuesOf(token.actor),
  };
}

/** Takes the closing "(Orc, Goblin)" off a row's text. It is read from its end, as a name may hold commas and brackets. */
function splitNames(text = "", known: (string | undefined)[]): { text: string; names: string[] } {
  const candidates = known.flatMap((name) => name || []).sort((a, b) => b.length - a.length);
  const names: string[] = [];
  for (let end = text.endsWith(")") ? text.length - 1 : 0; end > 0; ) {
    const name = candidates.find((name) => text.endsWith(`, ${name}`, end) || text.endsWith(`(${name}`, end));
    if (name === undefined) break;
    names.push(name);
    end -= name.length;
    if (text[end - 1] === "(") return { text: text.slice(0, end - 1), names: names.reverse() };
    end -= ", ".length;
  }
  return { text, names: [] };
}

/** What is true of all of several tokens with one name, when there is no telling which is meant. */
function inCommon([first = {}, ...others]: TargetFacts[]): TargetFacts {
  const agreed = ([key, value]: [string, unknown]) =>
    others.every((other) => JSON.stringify(other[key as keyof TargetFacts]) === JSON.stringify(value));
  return Object.fromEntries(Object.entries(first).filter(agreed));
}
