import { evaluateRepeated, type RollResult, render, splitRepeats, subtotals } from "dicewright";
import { type Command, command, UsageError } from "../command.js";
import { print, printJson } from "../terminal.js";
import { notationFlags, notationOptions, numberIn, showingFaults } from "./flags.js";
import { drawTree } from "./tree.js";

const roll = command({
  name: "roll",
  operands: ["NOTATION"],
  summary: "Roll dice, and show the tree of parts",
  flags: {
    ...notationFlags,
    seed: { value: "TEXT", help: "the same seed gives the same roll" },
    faces: { value: "N,N…", help: "the faces, in the order of their draws" },
    json: { help: "print the whole result as JSON, or a list of them for repeats" },
  },
  examples: [
    '"4d6kh3" --seed 1 --json',
    '"6x 4d6kh3"',
    '"1d20+@str vs 15" --var str=3',
    '"2d6r1[fire]" --dialect foundry',
  ],
  run([notation], flags) {
    const options = { ...notationOptions(flags), seed: flags.seed, faces: flags.faces?.split(",").map(face) };
    return showingFaults(notation, () => {
      const results = evaluateRepeated(notation, options);
      const single = splitRepeats(notation).start === 0 ? results[0] : undefined;
      if (flags.json) printJson(single ?? results);
      else print((single ? inFull(single) : inBrief(results)).join("\n"));
    });
  },
});

function face(text: string): number {
  const number = numberIn(text);
  if (number === undefined) throw new UsageError(`--faces takes numbers, not "${text}"`);
  return number;
}

function inFull(result: RollResult): string[] {
  const shares = subtotals(result).map(({ label = "unlabelled", total }) => `${label}: ${total}`);
  return [render(result, "text"), "", ...drawTree(result), ...(shares.length > 1 ? ["", shares.join(", ")] : [])];
}

function inBrief(results: RollResult[]): string[] {
  return [...results.map((result) => render(result, "text")), "", results.map(({ total }) => total).join(", ")];
}

export const commands: Command[] = [roll];
