import type { games } from "dicewright";

/** Inputs for each game that have no default, so that it rolls as soon as it is picked. */
export const STARTERS: Record<keyof typeof games, Record<string, string>> = {
  dnd5eAttack: { bonus: "7", ac: "15", damage: "2d6+4" },
  pathfinder2e: { bonus: "11", dc: "21" },
  thirteenthAge: { bonus: "6", defense: "17" },
  cthulhu7e: { skill: "55" },
  savageWorlds: { die: "8" },
  vampire5e: { pool: "7", hunger: "2", difficulty: "3" },
  shadowrun5e: { pool: "10", threshold: "3" },
  blades: { pool: "2" },
  daggerheart: { bonus: "2", difficulty: "14" },
  gurps: { skill: "12" },
  yearZero: { base: "3", skill: "2", gear: "1" },
  genesys: { ability: "2", proficiency: "1", difficulty: "2" },
  apocalypse: { bonus: "1" },
  ironsworn: { bonus: "2" },
};

/** The check that the editor starts with. */
export const SAMPLE_CHECK = `check "Crossing the fen"
input pool = 3 from 1 to 12 "Dice"
input depth = 2 from 0 "Depth"

roll dice = "(@pool)d6"
footing = count(dice, >= 4)

outcome = if footing > depth then "dry"
          else if footing == depth then "soaked"
          else if count(dice, 1) >= 2 then "sunk"
          else "turnedBack"
`;
