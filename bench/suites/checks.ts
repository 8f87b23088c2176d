// The odds of checks beside icepool, the time of each game, and that of the slowest checks to be answered or refused.
import { type CheckInputs, checkOdds, DicewrightError, describeCheck, games, rollCheck } from "dicewright";
import { fail } from "../../scripts/shell.js";
import { ICEPOOL, icepool } from "../icepool.js";
import { compare, printTable } from "../measure.js";

const GENESYS = { ability: 3, proficiency: 3, boost: 2, difficulty: 3, challenge: 2, setback: 2 };

/** Each has the name of icepool's case, and the outcome whose chance the two must agree on. */
const BESIDE_ICEPOOL: [name: string, check: string, inputs: CheckInputs, outcome: string][] = [
  ["20 Vampire dice", games.vampire5e, { pool: 20, hunger: 5, difficulty: 8 }, "messyCritical"],
  ["30 Shadowrun dice", games.shadowrun5e, { pool: 30, threshold: 10 }, "success"],
  ["15 Genesys dice", games.genesys, GENESYS, "success"],
  ["15 Genesys dice, split by hand for icepool", games.genesys, GENESYS, "success"],
];

const EVERYDAY: Record<keyof typeof games, CheckInputs> = {
  dnd5eAttack: { bonus: "7+1d4", ac: 16, damage: "2d6+4", advantage: 1 },
  pathfinder2e: { bonus: 12, dc: 22 },
  thirteenthAge: { bonus: 7, defense: 18 },
  cthulhu7e: { skill: 60, bonusDice: -2 },
  savageWorlds: { die: 8 },
  vampire5e: { pool: 8, hunger: 2, difficulty: 3 },
  shadowrun5e: { pool: 12, threshold: 3 },
  blades: { pool: 3 },
  daggerheart: { bonus: 2, difficulty: 14 },
  gurps: { skill: 12 },
  yearZero: { base: 4, skill: 3, gear: 2, push: 1 },
  genesys: { ability: 2, proficiency: 1, difficulty: 2 },
  apocalypse: { bonus: 1 },
  ironsworn: { bonus: 2 },
};

const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");
const sumOf = (count: number, term: (index: number) => string) => lines(count, term).replaceAll("\n", " + ");

const HEAVY = {
  "sets of 1000d100": 'roll a = "1000d100" v = sets(a)',
  "100 highest of 200d100": 'roll a = "200d100" v = highest(a, 100)',
  "every roll of 12d6": 'roll a = "12d6 * 2" v = a + width(a)',
  "six d100 read together": `${lines(6, (n) => `roll r${n} = "1d100"`)} v = ${sumOf(6, (n) => `r${n}`)} + ${sumOf(6, (n) => `r${n} * r${5 - n}`)}`,
  "a text for each total": 'roll a = "1d900" roll b = "1d900" v = contains(a & "x" & b, "1x1")',
  "a roll for each total": 'roll a = "1d10000" roll b = "1d(@a)" v = b',
  "2,000 rolls": `${lines(2000, (n) => `roll r${n} = "1d6"`)} v = ${sumOf(2000, (n) => `r${n}`)}`,
  "3,000 values": `roll a = "1d1000" ${lines(3000, (n) => `v${n} = a + ${n}`)}`,
};

const milliseconds = (task: () => unknown) => compare({ task }).task / 1000;

function once(task: () => unknown): [number, string] {
  const start = performance.now();
  try {
    task();
    return [performance.now() - start, "answered"];
  } catch (error) {
    if (!(error instanceof DicewrightError)) throw error;
    return [performance.now() - start, error.code];
  }
}

printTable(
  `The odds of every outcome and value in ms, beside icepool ${ICEPOOL}. Neither has a cache of answers.`,
  ["check", "dicewright", "icepool", "times as fast"],
  BESIDE_ICEPOOL.map(([name, check, inputs, outcome]) => {
    const [ours, theirs] = [milliseconds(() => checkOdds(check, inputs)), icepool(name, 5)];
    const chance = checkOdds(check, inputs).outcomes[outcome] ?? 0;
    if (Math.abs(chance - theirs.answer) > 1e-9) fail(`${name} differs.`);
    return [name, ours, theirs.milliseconds, theirs.milliseconds / ours];
  }),
);

let edits = 0;
printTable(
  "Everyday checks, in µs. A text is compiled when it is first seen.",
  ["game", "rollCheck", "checkOdds", "compiling"],
  Object.entries(games).map(([game, check]) => {
    const inputs = EVERYDAY[game as keyof typeof games];
    const { roll, odds, compile } = compare({
      roll: () => rollCheck(check, inputs),
      odds: () => checkOdds(check, inputs),
      compile: () => describeCheck(`${check}# ${edits++}`),
    });
    return [game, roll, odds, compile];
  }),
);

printTable(
  "Near the budget and past it, in ms",
  ["check", "checkOdds", "answer", "rollCheck", "answer"],
  Object.entries(HEAVY).map(([name, body]) => {
    const check = `check "Heavy" ${body} outcome = "done"`;
    return [name, ...once(() => checkOdds(check)), ...once(() => rollCheck(check))];
  }),
);
console.log(`\nPeak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
