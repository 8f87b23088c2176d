// The dice benchmark itself. It imports nothing of Node, so that it runs in a browser too.
import diceRollerParser from "@3d-dice/dice-roller-parser";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { evaluate, rollTotals } from "dicewright";
import { compare } from "../measure.js";

/** A library that builds a whole result for a notation. */
export type Peer = (notation: string) => unknown;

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

const POOL = 500;

const roll20Parser = new diceRollerParser.DiceRoller();
const NPM_PEERS: Record<string, Peer> = {
  "rpg-dice-roller": (notation) => new DiceRoll(notation).total,
  "dice-roller-parser": (notation) => roll20Parser.roll(notation),
};

/** Times each case as it is, or, if `unseen`, with a bonus that makes each call's notation a new one. */
export function timeCases(further: Record<string, Peer>, unseen: boolean): Timings {
  const timed = CASES.map((notation) => {
    const peers = { ...further, ...(notation.includes("vs") ? {} : NPM_PEERS) };
    const libraries: Record<string, Peer> = { dicewright: (text) => evaluate(text), ...peers };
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

/** Microseconds a roll of one attack with each kind of option. */
export function timeOptions(): Record<string, number> {
  const context = { abilities: { str: { mod: 5 } }, bonus: 5 };
  return compare({
    none: () => evaluate("1d20+5"),
    dialect: () => evaluate("1d20+5", { dialect: "foundry" }),
    context: () => evaluate("1d20+@bonus", { context }),
    "dialect and nested context": () => evaluate("1d20+@abilities.str.mod", { dialect: "foundry", context }),
    seed: () => evaluate("1d20+5", { seed: "table" }),
  });
}

/** Nanoseconds a total in bulk, beside the time of as many bare draws. */
export function timeTotals(): Timings {
  const totals = new Float64Array(50_000);
  const cases = [
    ["1d20+5", 1, 20],
    ["4d6kh3", 4, 6],
    ["10d10>7", 10, 10],
    ["100d6", 100, 6],
  ] as const;
  const timed = cases.map(([notation, dice, sides]) => {
    // Large plain pools are as near to the generator alone as the package goes.
    const pools = new Float64Array((totals.length * dice) / POOL);
    const times = compare({
      "draws alone": () => rollTotals(`${POOL}d${sides}`, pools),
      rollTotals: () => rollTotals(notation, totals),
    });
    const each = Object.entries(times).map(([name, time]) => [name, (time * 1000) / totals.length]);
    return [notation, Object.fromEntries(each)];
  });
  return Object.fromEntries(timed);
}
