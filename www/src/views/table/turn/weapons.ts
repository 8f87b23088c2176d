import { readHero, SAMPLE_HERO } from "../../../campaign/hero.js";
import { loadSample } from "../../../campaign/sample.js";

export const TOKEN = "CHOOSE:WEAPONPROFICIENCY|PC";

/** The trigger rows of each type of weapon in the sample campaign. */
const ROWS: Record<string, string[]> = {
  Blade: [
    "Natural even hit: The wound bleeds.",
    "Natural odd hit: Step past their guard.",
    "Miss: The blade snags in reeds.",
  ],
  Pole: ["Natural even hit: Sweep their legs.", "Natural odd hit: Drive them back.", "Miss: The butt sinks in mud."],
  Ranged: ["Natural even hit: Pin them in place.", "Natural odd hit: Shoot again.", "Miss: A heron takes flight."],
};

export interface Weapon {
  name: string;
  rows: string[];
}

/** The weapons that the Choose view's character can use, or the sample's if theirs are none of this campaign's. */
export function knownWeapons(): Weapon[] {
  const catalog = loadSample();
  const weaponsOf = (hero: typeof readHero) => {
    try {
      return catalog.choose(TOKEN, hero()).options;
    } catch {
      // The Choose view says what is wrong with the character.
      return [];
    }
  };
  const own = weaponsOf(readHero);
  const types = new Map(catalog.list("weaponProf").map(({ key, types }) => [key, types]));
  const known = own.length ? own : weaponsOf(() => SAMPLE_HERO);
  catalog.free();
  return known.map(({ key, name }) => ({ name, rows: types.get(key)?.flatMap((type) => ROWS[type] ?? []) ?? [] }));
}
