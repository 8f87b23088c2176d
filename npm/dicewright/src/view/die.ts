import type { DieResult } from "../dice/index.js";
import type { Speaker } from "./speaker.js";

/** What can be said of a die, in the order in which it is said. */
export const MARKS = [
  "critical",
  "fumble",
  "dropped",
  "exploded",
  "rerolled",
  "success",
  "failure",
  "matched",
  "bounded",
] as const;

export type Mark = (typeof MARKS)[number];

/** A symbol on a check's named die. */
export interface SymbolView {
  name: string;
  label: string;
  /** One character to draw. */
  glyph: string;
}

/** One die, ready to draw. */
export interface DieView {
  /** Its place in the result's `rolls`, which is what `reroll` takes. */
  index: number;
  /** Its sides: 0 for a Fate die, and 2 for a coin. */
  sides: number;
  value: number;
  /** What to write on it. */
  face: string;
  marks: Mark[];
  /** What a check's named die shows in the place of its value. */
  symbols?: SymbolView[];
  /** It was rolled for a count, size or threshold, and so belongs to no part. */
  aside: boolean;
  /** All of that in words, such as `d6: 2, dropped`. */
  description: string;
}

const FATE_FACES = ["−", "", "+"];

export function viewDie(die: DieResult, index: number, speaker: Speaker): DieView {
  const { sides, result: value, initialResult } = die;
  const aside = die.modifiers.includes("meta");
  // A die that gave a count or a threshold adds nothing to the total, but no rule dropped it.
  const marks = aside ? [] : MARKS.filter((mark) => hasMark(die, mark));
  const number = speaker.number(value);
  const notes = marks.map((mark) => speaker.say(mark));
  if (initialResult !== undefined) notes.push(speaker.say("firstFace", { face: initialResult }));
  const face = (sides === 0 ? FATE_FACES[value + 1] : undefined) ?? number;
  return { index, sides, value, face, marks, aside, description: [`d${sides || "F"}: ${number}`, ...notes].join(", ") };
}

function hasMark(die: DieResult, mark: Mark): boolean {
  const { modifiers } = die;
  if (mark === "critical" || mark === "fumble") return die[mark] && modifiers.includes("kept");
  return mark === "bounded" ? modifiers.includes("min") || modifiers.includes("max") : modifiers.includes(mark);
}
