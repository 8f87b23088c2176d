import type { Catalog, Choices } from "dicewright/catalog";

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

/** The campaign's weapons, each with what the attack's ruleset needs to know of it in this character's hands. */
export function weaponsOf(catalog: Catalog, choices: Choices) {
  const { character, values } = catalog.build(choices);
  const offered = (token: string) =>
    new Set(catalog.choose(`CHOOSE:WEAPONPROFICIENCY|${token}`, character).options.map(({ key }) => key));
  const [trained, favourites] = [offered("PC"), offered("ABILITY=FEAT[Favourite Weapon]")];
  const weapons = catalog.list("weaponProf").filter(({ types }) => types.some((type) => type in ROWS));
  return weapons.map(({ key, name, types }) => ({
    name,
    rows: types.flatMap((type) => ROWS[type] ?? []),
    attributes: {
      base_attack: values.bab ?? "",
      strength_mod: values.statMods.STR ?? "",
      dexterity_mod: values.statMods.DEX ?? "",
      ranged: Number(types.includes("Ranged")),
      trained: Number(trained.has(key)),
      favourite: Number(favourites.has(key)),
    },
  }));
}
