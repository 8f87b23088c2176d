// The steps of the builder after the campaign: those of every character, and then each pool that this one has.
import type { Built, Catalog, Choices, Kind, Slot } from "dicewright/catalog";

/** Something that was picked in a step, and can be taken back. */
export interface Held {
  key: string;
  pick?: string;
  caption: string;
}

export interface Step {
  id: string;
  title: string;
  slot: Slot;
  /** How many picks remain. Below 0, it is overspent. */
  left: number;
  held: Held[];
}

const TITLES: Record<Slot["kind"], string> = {
  race: "Race",
  class: "Class",
  stat: "Scores",
  alignment: "Alignment",
  deity: "Deity",
  subclass: "Subclass",
  spellcaster: "Spellcasting",
  domain: "Domains",
  template: "Templates",
  ability: "Abilities",
  skill: "Skills",
  language: "Languages",
};

const ORDER = Object.keys(TITLES);

export function stepsOf(catalog: Catalog, choices: Choices, { todo, pools, skillPoints }: Built): Step[] {
  const categories = new Map(catalog.categories().map((category) => [category.key.toLowerCase(), category]));
  const has = (kind: Kind) => catalog.list(kind).length > 0;
  const spent = Object.entries(pools).filter(([, { total, left }]) => total !== left);
  // A step stays after its last pick, so that the pick can be taken back.
  const others: (Slot | false | undefined)[] = [
    { kind: "race" },
    { kind: "class" },
    { kind: "stat" },
    has("alignment") && { kind: "alignment" },
    has("deity") && { kind: "deity" },
    has("skill") && { kind: "skill", left: skillPoints.left ?? 0 },
    ...spent.map(([of]): Slot => ({ kind: "ability", of })),
    ...Object.keys(choices.subclasses ?? {}).map((of): Slot => ({ kind: "subclass", of })),
    !!Object.keys(choices.spellcasterLevels ?? {}).length &&
      !todo.some(({ kind }) => kind === "spellcaster") && { kind: "spellcaster" },
    !!choices.domains?.length && { kind: "domain" },
    !!choices.languages?.length && { kind: "language" },
    !!choices.templates?.length && !todo.some(({ kind }) => kind === "template") && { kind: "template" },
  ];
  const steps = new Map<string, Step>();
  for (const slot of [...todo, ...others]) {
    if (!slot) continue;
    const { kind, of } = slot;
    const id = [kind, of?.toLowerCase()].filter(Boolean).join(":");
    const category = kind === "ability" ? categories.get(of?.toLowerCase() ?? "") : undefined;
    if (steps.has(id) || category?.hidden) continue;
    const title = category?.plural ?? category?.name ?? [TITLES[kind], of].filter(Boolean).join(": ");
    const left = slot.left ?? (todo.includes(slot) ? 1 : 0);
    steps.set(id, { id, title, slot: { kind, of }, left, held: heldIn(slot, choices, catalog) });
  }
  const rank = ({ slot }: Step) => ORDER.indexOf(slot.kind);
  return [...steps.values()].sort((a, b) => rank(a) - rank(b) || a.title.localeCompare(b.title));
}

function heldIn({ kind, of = "" }: Slot, choices: Choices, catalog: Catalog): Held[] {
  const named = (list: Kind, keys: (string | null | undefined)[] = []) => {
    const objects = catalog.list(list);
    return keys.flatMap((key) =>
      key ? { key, caption: objects.find((other) => other.key === key)?.name ?? key } : [],
    );
  };
  switch (kind) {
    case "race":
    case "alignment":
    case "deity":
      return named(kind, [choices[kind]]);
    case "domain":
    case "language":
    case "template":
      return named(kind, choices[`${kind}s`]);
    case "subclass":
      return named("class", [choices.subclasses?.[of]]);
    case "spellcaster":
      return Object.entries(choices.spellcasterLevels ?? {}).map(([key, levels]) => ({
        key,
        caption: `${key} +${levels}`,
      }));
    case "class":
      return Object.entries(choices.classes ?? {}).map(([key, level]) => ({ key, caption: `${key} ${level}` }));
    case "ability": {
      const names = new Map(catalog.list("ability", of).map(({ key, name }) => [key, name]));
      return (choices.abilities ?? [])
        .filter(({ category = "FEAT" }) => category.toLowerCase() === of.toLowerCase())
        .flatMap(({ key, choices: picks }) =>
          (picks?.length ? picks : [undefined]).map((pick) => {
            return { key, pick, caption: `${names.get(key) ?? key}${pick ? ` (${pick})` : ""}` };
          }),
        );
    }
    case "skill":
    case "stat":
      return [];
  }
}
