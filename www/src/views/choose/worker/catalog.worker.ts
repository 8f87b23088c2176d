// Holds the catalog, so that a large campaign never freezes the page. Every call names the campaigns that it is about.
import init, {
  type Campaign,
  type Catalog,
  type Character,
  campaignsOf,
  type Kind,
  parseChoose,
  type Slot,
} from "dicewright/catalog";
import type { Build } from "../../../state/schema.js";
import { expose } from "../../../workers/expose.js";
import { catalogOf, openFolder } from "./catalogs.js";
import { abilitiesOf, type Listing, offerOf, playableFirst } from "./offer.js";
import { stepsOf } from "./steps.js";

export interface Pick {
  slot: Slot;
  key: string;
  picks?: string[];
}

/** A call about a character, which gets their catalog. */
function about<Question, Answer>(answer: (catalog: Catalog, question: Build & Question) => Answer) {
  return async (question: Build & Question) => answer(await catalogOf(question.campaigns), question);
}

const api = {
  openFolder,

  async contents(campaigns: string[], onProgress: (progress: unknown) => void) {
    const catalog = await catalogOf(campaigns, onProgress);
    const visible = (kind: Kind, category?: string) => catalog.list(kind, category).filter(({ hidden }) => !hidden);
    return {
      diagnostics: catalog.diagnostics,
      feats: visible("ability", "FEAT"),
      stats: visible("stat"),
      skills: visible("skill"),
      classes: visible("class").length,
      races: visible("race").length,
    };
  },

  async readCharacter({ pcg, listed }: { pcg: Uint8Array; listed: Campaign[] }) {
    const { entry, missing } = campaignsOf(pcg, listed);
    if (entry.length === 0) {
      throw new Error(
        `This character needs campaigns that your folder lacks: ${missing.join(", ") || "it names none"}.`,
      );
    }
    return { campaigns: entry, missing, ...(await catalogOf(entry)).readCharacter(pcg) };
  },

  build: about((catalog, { choices }) => {
    const built = catalog.build(choices);
    return { ...built, abilities: abilitiesOf(catalog, built.character), steps: stepsOf(catalog, choices, built) };
  }),

  /** What a slot offers, or with `opened` what that option of it offers in turn. */
  options: about(
    (catalog, { choices, slot, opened, listing }: Build & { slot: Slot; opened?: string; listing: Listing }) => {
      const category = slot.kind === "ability" ? slot.of : undefined;
      if (opened === undefined)
        return offerOf(catalog, playableFirst(catalog, catalog.options(choices, slot)), listing, category, choices);
      const name = { key: opened, kind: slot.kind as Kind, category };
      return offerOf(catalog, catalog.choose(name, catalog.build(choices).character, { explain: true }), listing);
    },
  ),

  pick: about((catalog, { choices, slot, key, picks }: Build & Pick) => catalog.pick(choices, slot, key, picks)),

  unpick: about((catalog, { choices, slot, key, picks }: Build & Pick) => catalog.unpick(choices, slot, key, picks)),

  explain: about((catalog, { choices, path }: Build & { path: string }) => catalog.explain(choices, path)),

  /** A token that can't fail tells the faults of a character from those of the visitor's token. */
  checkCharacter: about(
    (catalog, { hero }: Build & { hero: Character }) => catalog.choose("CHOOSE:NOCHOICE", hero).diagnostics,
  ),

  choose: about(
    (catalog, { choices, token, hero, listing }: Build & { token: string; hero?: Character; listing: Listing }) => {
      const choice = catalog.choose(token, hero ?? catalog.build(choices).character, { explain: true });
      return offerOf(catalog, choice, listing, parseChoose(token).category);
    },
  ),

  take: about((catalog, { feat, picks, hero }: Build & { feat: string; picks: string[]; hero: Character }) =>
    catalog.take({ key: feat, kind: "ability", category: "FEAT" }, picks, hero),
  ),
};

export type CatalogApi = typeof api;

expose(api, init);
