// From import to the first result, each time in a fresh Node, beside the npm dice libraries.
import { fail, output } from "../../scripts/shell.js";
import { median, printTable } from "../measure.js";

const ROUNDS = 15;

const ROLL = 'library.evaluate("4d6kh3+2").total';

/** A module, and an expression that gives its first number. */
const CASES = [
  ["dicewright", ROLL],
  ["dicewright/inline", ROLL],
  [
    "dicewright/catalog",
    `library.Catalog.load({ entry: "a.pcc", files: { "a.pcc": "LANGUAGE:a.lst", "a.lst": "Elven" } })
      .choose("LANG|ALL").options.length`,
  ],
  ["dicewright/sheet", "new library.Sheet(library.gurps).set({ dexterity_points: 40 }).dexterity"],
  ["@dice-roller/rpg-dice-roller", 'new library.DiceRoll("4d6kh3+2").total'],
  ["@3d-dice/dice-roller-parser", 'new (library.default ?? library).DiceRoller().roll("4d6kh3+2").value'],
] as const;

/** Milliseconds until the import is done, and until the result is there. Node's own start is left out. */
function start(name: string, first: string): [imported: number, finished: number] {
  const program = `
    const start = performance.now();
    const library = await import("${name}");
    const imported = performance.now() - start;
    const result = ${first};
    const finished = performance.now() - start;
    if (result > 0) console.log(JSON.stringify([imported, finished]));`;
  const printed = output(process.execPath, ["--input-type=module", "--eval", program]);
  return JSON.parse(printed || fail(`${name} gave no result.`));
}

// The cases take turns, so that a slow spell of the machine hits all alike.
const runs = CASES.map(([name, first]) => ({ name, first, samples: [] as [number, number][] }));
for (let round = 0; round < ROUNDS; round++) {
  for (const { name, first, samples } of runs) samples.push(start(name, first));
}

printTable(
  `From import to the first result, in ms (median of ${ROUNDS} fresh processes)`,
  ["module", "import", "import and first result"],
  runs.map(({ name, samples }) => [
    name,
    median(samples.map(([imported]) => imported)),
    median(samples.map(([, finished]) => finished)),
  ]),
);
