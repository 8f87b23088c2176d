import type { State } from "../state/schema.js";
import type { Child } from "../ui/dom.js";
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
  load(): Promise<{ prepare?(): Promise<void>; mount(): Child }>;
}

const DICE = ["notation", "dialect", "variables", "answers", "seed", "rolled"] as const;

/** The first is where the page opens. */
export const VIEWS: readonly [View, ...View[]] = [
  {
    name: "table",
    tab: "Table",
    title: "A whole turn at the table",
    summary: "Roll any dice, see every part of the result, and watch it fire an attack’s triggers.",
    inputs: [...DICE, "rows", "natural", "result", "escalation", "weapon"],
    load: async () => table,
  },
  {
    name: "roll",
    tab: "Roll",
    title: "Roll anything",
    summary: "Standard, Foundry or Roll20 formulas, just as your sheet writes them.",
    inputs: DICE,
    load: () => import("../views/roll/index.js"),
  },
  {
    name: "odds",
    tab: "Odds",
    title: "Know your chances",
    summary: "Exact odds as you type, worked out rather than sampled.",
    inputs: [...DICE, "compare", "chart"],
    load: () => import("../views/odds/index.js"),
  },
  {
    name: "react",
    tab: "React",
    title: "Light the right rows",
    summary: "An attack card that reads its own triggers, in tags or in six languages.",
    inputs: ["card", "locale", "natural", "bonus", "defence", "escalation", "shield", "conditions"],
    load: () => import("../views/react/index.js"),
  },
  {
    name: "derive",
    tab: "Derive",
    title: "A sheet that keeps itself",
    summary: "Change anything on this GURPS character, and just what depends on it follows.",
    inputs: ["character"],
    load: () => import("../views/derive/index.js"),
  },
  {
    name: "choose",
    tab: "Choose",
    title: "What can I pick?",
    summary: "PCGen’s CHOOSE, answered for your character from a sample campaign or your own data.",
    inputs: ["token", "feat", "hero"],
    load: () => import("../views/choose/index.js"),
  },
];
