// The character who chooses. The state holds them as JSON text, so that a half-made edit survives a reload.
import type { Character } from "dicewright/catalog";
import { state, update } from "../state/store.js";
import { parseObject } from "../ui/json.js";

export const SAMPLE_HERO: Character = {
  race: "Human",
  alignment: "TN",
  classes: { Warden: 3 },
  bab: 3,
  stats: { STR: 11, DEX: 13, CON: 11, INT: 12, WIS: 12, CHA: 10 },
  abilities: [{ key: "Favourite Weapon", choices: ["Broadsword"] }],
  languages: ["Marcher"],
  weaponProfs: ["Broadsword", "Staff", "Bow"],
};

export function heroText(): string {
  return state.hero ?? JSON.stringify(SAMPLE_HERO, null, 2);
}

/** Throws if the text is no JSON object. The catalog checks what is in it. */
export function readHero(): Character {
  return parseObject(heroText());
}

export function setHero(hero: Character): void {
  update({ hero: JSON.stringify(hero, null, 2) });
}
