import type { Build } from "../state/schema.js";

/** The character of a first visit, in the page's own campaign. She has a feat and some skill points left to spend. */
export const SAMPLE_BUILD: Build = {
  campaigns: [],
  choices: {
    name: "Maren of the Fens",
    race: "Human",
    alignment: "TN",
    classes: { Warden: 3 },
    baseStats: { STR: 12, DEX: 15, CON: 12, INT: 12, WIS: 12, CHA: 10 },
    skills: { Boating: 4, Swim: 6, Tracking: 6 },
    abilities: [{ key: "Favourite Weapon", category: "FEAT", choices: ["Broadsword"] }],
  },
};
