// Which of the GURPS ruleset's attributes the page shows, and how.
import type { Attributes } from "dicewright/sheet";
import type { Choices } from "../../ui/controls.js";

export type Column = { caption: string; name: string } & (
  | { kind: "text" | "number" }
  | { kind: "choice"; choices: Choices }
  /** `name` is the start of the link's attributes, as in `melee_skill_row_id`. */
  | { kind: "link" }
);

export interface Section {
  name: string;
  title: string;
  /** What one row is called. */
  noun: string;
  columns: Column[];
  /** The derived value that the row is rolled against. */
  level: string;
  /** What a new row starts with, beside its name. */
  fresh?: Attributes;
}

const BASE: Column = {
  kind: "choice",
  caption: "Base",
  name: "base",
  choices: [
    ["@{strength}", "ST"],
    ["@{dexterity}", "DX"],
    ["@{intelligence}", "IQ"],
    ["@{health}", "HT"],
    ["@{willpower}", "Will"],
    ["@{perception}", "Per"],
  ],
};

const DIFFICULTY: Column = {
  kind: "choice",
  caption: "Difficulty",
  name: "difficulty",
  choices: [
    ["-1", "Easy"],
    ["-2", "Average"],
    ["-3", "Hard"],
    ["-4", "Very hard"],
    ["-5 + 1", "Wildcard"],
  ],
};

const POINTS: Column = { kind: "number", caption: "Points", name: "points" };

const plain = (...values: string[]): Choices => values.map((value) => [value, value]);
const link = (name: string): Column => ({ kind: "link", caption: "Linked to", name });

function attacks(name: string, title: string): Section {
  const columns: Column[] = [
    link(name),
    { kind: "number", caption: "Modifier", name: `${name}_skill_row_id_modifier` },
    { kind: "text", caption: "Damage", name: "damage" },
  ];
  return { name, title, noun: `${name} attack`, columns, level: "skill" };
}

export const SECTIONS: Section[] = [
  {
    name: "skills",
    title: "Skills",
    noun: "skill",
    columns: [BASE, DIFFICULTY, POINTS],
    level: "level",
    fresh: { points: 1 },
  },
  { name: "spells", title: "Spells", noun: "spell", columns: [DIFFICULTY, POINTS], level: "level" },
  {
    name: "techniquesrevised",
    title: "Techniques",
    noun: "technique",
    columns: [
      link("technique"),
      { ...DIFFICULTY, choices: plain("Average", "Hard") },
      { kind: "number", caption: "Default", name: "default" },
      POINTS,
    ],
    level: "level",
  },
  attacks("melee", "Melee attacks"),
  attacks("ranged", "Ranged attacks"),
  {
    name: "defense",
    title: "Defenses",
    noun: "defense",
    columns: [
      link("defense"),
      { kind: "choice", caption: "Type", name: "type", choices: plain("Dodge", "Parry", "Unarmed Parry", "Block") },
      { kind: "number", caption: "Modifier", name: "skill_mod" },
    ],
    level: "skill_final",
    fresh: { type: "Parry" },
  },
];

/** The four attributes, with the points that one level costs. */
export const SCORES = [
  { caption: "ST", name: "strength", cost: 10 },
  { caption: "DX", name: "dexterity", cost: 20 },
  { caption: "IQ", name: "intelligence", cost: 20 },
  { caption: "HT", name: "health", cost: 10 },
];

export const SECONDARY = {
  hit_points_max: "HP",
  fatigue_points_max: "FP",
  willpower: "Will",
  perception: "Per",
  basic_speed: "Speed",
  basic_move: "Move",
  dodge: "Dodge",
  basic_lift: "Lift",
};
