import type { Attributes } from "dicewright/sheet";

const SCORES = {
  character_name: "Maren of the Fens",
  total_points: 150,
  strength_points: 10,
  dexterity_points: 60,
  intelligence_points: 40,
  health_points: 10,
};

/** By section, then by row id. */
const ROWS: Record<string, Record<string, Attributes>> = {
  skills: {
    "1sword": { name: "Broadsword", base: "@{dexterity}", difficulty: "-2", points: 8 },
    "2bow": { name: "Bow", base: "@{dexterity}", difficulty: "-2", points: 4 },
    "3staff": { name: "Staff", base: "@{dexterity}", difficulty: "-2", points: 2 },
    "4shield": { name: "Shield", base: "@{dexterity}", difficulty: "-1", points: 2 },
    "5track": { name: "Tracking", base: "@{perception}", difficulty: "-2", points: 2 },
  },
  spells: {
    "1light": { name: "Marsh Light", difficulty: "-3", points: 4 },
    "2fog": { name: "Call the Fog", difficulty: "-4", points: 4 },
  },
  techniquesrevised: {
    "1feint": {
      name: "Feint",
      technique_skill_row_id: "1sword",
      difficulty: "Hard",
      default: 0,
      points: 3,
      max_modifier: 4,
    },
  },
  traits: {
    "1sight": { name: "Night Vision 3", base_points: 3 },
    "2wary": { name: "Distrusts Lanterns", base_points: -2 },
  },
  item: {
    "1sword": { name: "Broadsword", count: 1, weight: 3 },
    "2bow": { name: "Longbow and arrows", count: 1, weight: 5 },
    "3eels": { name: "Smoked eel", count: 6, weight: 0.5 },
  },
  melee: {
    "1cut": { name: "Sword cut", melee_skill_row_id: "1sword", damage: "1d6+2" },
    "2sweep": { name: "Staff sweep", melee_skill_row_id: "3staff", melee_skill_row_id_modifier: -1, damage: "1d6+3" },
  },
  ranged: {
    "1arrow": { name: "Longbow", ranged_skill_row_id: "2bow", damage: "1d6+1" },
  },
  defense: {
    "1dodge": { name: "Dodge", type: "Dodge", defense_row_type: "DODGE", defense_skill_row_id: "DODGE" },
    "2parry": { name: "Parry", type: "Parry", defense_row_type: "Skill", defense_skill_row_id: "1sword" },
    "3block": { name: "Block", type: "Block", defense_row_type: "Skill", defense_skill_row_id: "4shield" },
  },
};

/** The character of a first visit: only what a player would enter. */
export const SAMPLE: Attributes = Object.fromEntries([
  ...Object.entries(SCORES),
  ...Object.entries(ROWS).flatMap(([section, rows]) =>
    Object.entries(rows).flatMap(([id, fields]) =>
      Object.entries(fields).map(([name, value]) => [`repeating_${section}_${id}_${name}`, value]),
    ),
  ),
]);
