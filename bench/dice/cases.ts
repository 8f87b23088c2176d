// The dice benchmark itself. It imports nothing of Node, so that it runs in a browser too.
import diceRollerParser from "@3d-dice/dice-roller-parser";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { evaluate, facesOf, render, reroll, rollTotals, verify } from "dicewright";
import { compare } from "../measure.js";

/** A library that builds a whole result for a notation. */
export type Peer = (notation: string, options?: { context?: object; seed?: string }) => unknown;

/** Microseconds a call of each library, for each case. A library that can't read a case is left out of it. */
export type Timings = Record<string, Record<string, number>>;

const CASES = [
  "1d20+5",
  "(2d6+3)*2+1d8-1",
  "2d20kh1+7",
  "4d6kh3",
  "10d10>7f<2",
  "8d6!",
  "2d6ro<3+4",
  "{1d8!,1d6!}kh1",
  "1d20+7 vs 15",
  "100d6",
];

const roll20Parser = new diceRollerParser.DiceRoller();
const NPM_PEERS: Record<string, Peer> = {
  "rpg-dice-roller": (notation) => new DiceRoll(notation).total,
  "dice-roller-parser": (notation) => roll20Parser.roll(notation),
};

/** Times each case as it is, or, if `unseen`, with a bonus that makes each call's notation a new one. */
export function timeCases(further: Record<string, Peer>, unseen: boolean): Timings {
  const timed = CASES.map((notation) => {
    const peers = { ...further, ...(notation.includes("vs") ? {} : NPM_PEERS) };
    const libraries: Record<string, Peer> = { dicewright: evaluate, ...peers };
    const texts = unseen ? variants(notation) : [notation];
    const tasks = Object.entries(libraries).map(([name, roll]) => {
      let index = 0;
      return [name, () => roll(texts[index++ & (texts.length - 1)] as string)];
    });
    return [notation, compare(Object.fromEntries(tasks))];
  });
  return Object.fromEntries(timed);
}

/** A cycle 64 times as long as the cache. */
function variants(notation: string): string[] {
  // Not every library can add to a count, so there the threshold varies.
  const vary = (bonus: number) => (notation.includes("f<") ? `${notation}${bonus}` : `${notation}+${bonus}`);
  // Through JSON, so that no library pays for flattening a joined string.
  return JSON.parse(JSON.stringify(Array.from({ length: 1 << 16 }, (_, bonus) => vary(bonus))));
}

/** Times the calls that pass a context or a seed. Each seeded roll has a seed of its own, as at a table. */
export function timeOptions(further: Record<string, Peer>): Timings {
  const context = { str: 3, prof: 2 };
  const seeds = variants("table");
  let index = 0;
  const seed = () => seeds[index++ & (seeds.length - 1)] as string;
  const cases: Record<string, (roll: Peer) => unknown> = {
    "1d20+@str with a context": (roll) => roll("1d20+@str", { context }),
    "2d20kh1+@str+@prof with a context": (roll) => roll("2d20kh1+@str+@prof", { context }),
    "1d20+5 with a seed": (roll) => roll("1d20+5", { seed: seed() }),
    "4d6kh3 with a seed": (roll) => roll("4d6kh3", { seed: seed() }),
  };
  const libraries = Object.entries<Peer>({ dicewright: evaluate, ...further });
  const timed = Object.entries(cases).map(([name, call]) => {
    return [name, compare(Object.fromEntries(libraries.map(([library, roll]) => [library, () => call(roll)])))];
  });
  return Object.fromEntries(timed);
}

/** Microseconds a call of what no peer has. */
export function timeOwnCalls(): Record<string, number> {
  const context = { abilities: { str: { mod: 5 } } };
  const stored = JSON.parse(JSON.stringify(evaluate("4d6kh3+2")));
  return compare({
    "1d20+5 in Foundry's dialect": () => evaluate("1d20+5", { dialect: "foundry" }),
    "the same with a nested context": () => evaluate("1d20+@abilities.str.mod", { dialect: "foundry", context }),
    "render of a stored 4d6kh3+2": () => render(stored),
    "its facesOf": () => facesOf(stored),
    "its verify": () => verify(stored),
    "its reroll": () => reroll(stored, [0]),
  });
}

/** Nanoseconds a total in bulk, without parts and with them. A function call around a notation forces the second. */
export function timeTotals(): Timings {
  const totals = new Float64Array(20_000);
  const timed = ["1d20+5", "4d6kh3", "100d6"].map((notation) => {
    const times = compare({
      rollTotals: () => rollTotals(notation, totals),
      "with parts": () => rollTotals(`abs(${notation})`, totals),
    });
    const each = Object.entries(times).map(([name, time]) => [name, (time * 1000) / totals.length]);
    return [notation, Object.fromEntries(each)];
  });
  return Object.fromEntries(timed);
}
