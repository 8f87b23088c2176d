import type { State } from "../state/schema.js";
import * as table from "../views/table/index.js";

export interface View {
  /** Its name in a link. */
  readonly name: string;
  readonly tab: string;
  readonly title: string;
  readonly summary: string;
  /** The inputs that a link to it carries. */
  readonly inputs: readonly (keyof State)[];
  /** Fetches its code. Its `prepare` then loads any wasm that only it needs. */
  load(): Promise<{ prepare?(): Promise<void>; draw(): unknown }>;
}

const DICE = ["notation", "dialect", "variables", "answers", "seed", "rolled"] as const;
const CHECK = ["game", "inputs", "check"] as const;

/** The first is where the page opens. */
export const VIEWS: readonly [View, ...View[]] = [
  {
    name: "table",
    tab: "Table",
    title: "A whole turn at the table",
    summary: "Roll any dice, see every part of the result, and watch it fire an attack’s triggers.",
    inputs: [...DICE, "rows", "setDie", "escalation", "weapon"],
    load: async () => table,
  },
  {
    name: "roll",
    tab: "Roll",
    title: "Roll anything",
    summary: "Your game by name, or any formula just as Foundry or Roll20 writes it.",
    inputs: [...DICE, ...CHECK],
    load: () => import("../views/roll/index.js"),
  },
  {
    name: "odds",
    tab: "Odds",
    title: "Know your chances",
    summary: "Exact odds as you type, worked out rather than sampled.",
    inputs: [...DICE, ...CHECK, "compare", "chart"],
    load: () => import("../views/odds/index.js"),
  },
  {
    name: "react",
    tab: "React",
    title: "Light the right rows",
    summary: "An attack card that reads its own triggers, in tags or in six languages.",
    inputs: [
      "card",
      "locale",
      "natural",
      "isThrown",
      "bonus",
      "defence",
      "escalation",
      "addsEscalation",
      "shield",
      "conditions",
      "numbers",
    ],
    load: () => import("../views/react/index.js"),
  },
  {
    name: "derive",
    tab: "Derive",
    title: "A sheet that keeps itself",
    summary: "Start blank or drop in a GCS file. Change anything, and just what depends on it follows.",
    inputs: ["sheet"],
    load: () => import("../views/derive/index.js"),
  },
  {
    name: "choose",
    tab: "Choose",
    title: "Build a character",
    summary: "Pick by pick, from a sample campaign or your own PCGen data.",
    inputs: ["build", "step", "token", "feat", "hero"],
    load: () => import("../views/choose/index.js"),
  },
];
