// Options as the page shows them. They are searched and cut short here, so that a huge list never crosses to the page.
import type { Catalog, Character, Choice, ChoiceOption, Choices, Kind } from "dicewright/catalog";
import { matches } from "../../../ui/format.js";

export interface Listing {
  search: string;
  /** How many of each list to give. */
  limit: number;
}

export interface Card {
  key: string;
  name: string;
  kind: ChoiceOption["kind"];
  /** Whether it has a choice of its own to make. */
  chooses: boolean;
  description?: string;
  /** The prerequisites that fail, and those that could not be decided, in words. */
  failed: string[];
  undecided: string[];
}

export interface Cards {
  /** How many match the search. */
  count: number;
  cards: Card[];
}

export type Offer = Omit<Choice, "options" | "excluded"> & { options: Cards; excluded: Cards; size: number };

/** The kinds whose descriptions help to pick among them. */
const DESCRIBED: string[] = ["ability", "deity", "domain", "race", "spell"] satisfies Kind[];

export function offerOf(
  catalog: Catalog,
  choice: Choice,
  listing: Listing,
  category?: string,
  choices?: Choices,
): Offer {
  const card = ({ key, name, kind, chooses = false, failed = [], undecided = [] }: ChoiceOption): Card => {
    const about = DESCRIBED.includes(kind)
      ? catalog.describe({ key, kind: kind as Kind, category }, choices)
      : undefined;
    const inWords = (tags: string[]) => tags.map((tag) => catalog.inWords(tag));
    const description = about?.description ?? about?.benefit;
    return { key, name, kind, chooses, description, failed: inWords(failed), undecided: inWords(undecided) };
  };
  const visible = (options: ChoiceOption[] = []) => options.filter(({ hidden }) => !hidden);
  const cards = (options: ChoiceOption[]): Cards => {
    const found = options.filter(({ name }) => matches(name, listing.search));
    return { count: found.length, cards: found.slice(0, listing.limit).map(card) };
  };
  const [options, excluded] = [visible(choice.options), visible(choice.excluded)];
  return { ...choice, options: cards(options), excluded: cards(excluded), size: options.length + excluded.length };
}

/** Data lists familiars and monsters among its races, often before those that are meant for players. */
export function playableFirst(catalog: Catalog, choice: Choice): Choice {
  const playable = new Set(catalog.list("race").flatMap(({ key, types }) => (types.includes("PC") ? key : [])));
  const rank = ({ key, kind }: ChoiceOption) => Number(kind === "race" && !playable.has(key));
  return { ...choice, options: choice.options.toSorted((a, b) => rank(a) - rank(b)) };
}

/** The names of a character's abilities. Those with no description in a hidden category are the data's bookkeeping. */
export function abilitiesOf(catalog: Catalog, { abilities = [] }: Character): string[] {
  const internal = new Set(catalog.categories().flatMap(({ key, hidden }) => (hidden ? key : [])));
  const names = abilities.flatMap(({ key, category = "FEAT", choices: picks = [] }) => {
    const { name, hidden, description } = catalog.describe({ key, kind: "ability", category });
    if (hidden || (internal.has(category) && !description)) return [];
    return picks.some(Boolean) ? `${name} (${picks.join(", ")})` : name;
  });
  return [...new Set(names)].sort();
}
