import { evaluate, render, subtotals } from "dicewright";
import { type Command, command, wholeNumber } from "../command.js";
import { print, printJson } from "../terminal.js";
import { notationFlags, notationOptions, showingFaults } from "./flags.js";
import { drawTree } from "./tree.js";

const roll = command({
  name: "roll",
  operands: ["NOTATION"],
  summary: "Roll dice, and show the tree of parts",
  flags: {
    ...notationFlags,
    seed: { value: "TEXT", help: "the same seed gives the same roll" },
    faces: { value: "N,N…", help: "the faces, in the order of their draws" },
    json: { help: "print the whole result as JSON" },
  },
  examples: ['"4d6kh3" --seed 1 --json', '"1d20+@str vs 15" --var str=3', '"2d6r1[fire]" --dialect foundry'],
  run([notation], flags) {
    const faces = flags.faces?.split(",").map((face) => wholeNumber(face, "faces") ?? 0);
    const options = { ...notationOptions(flags), seed: flags.seed, faces };
    return showingFaults(notation, () => {
      const result = evaluate(notation, options);
      if (flags.json) return printJson(result);
      print([render(result, "text"), "", ...drawTree(result)].join("\n"));
      const shares = subtotals(result);
      if (shares.length > 1)
        print(`\n${shares.map(({ label = "unlabelled", total }) => `${label}: ${total}`).join(", ")}`);
    });
  },
});

export const commands: Command[] = [roll];
