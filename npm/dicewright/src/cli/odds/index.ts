import { degreeChances, distribution } from "dicewright";
import { command, UsageError } from "../command.js";
import { notationFlags, notationOptions, showingFaults } from "../dice/flags.js";
import { print, printJson } from "../terminal.js";
import { chart, type NotationOdds, overview } from "./chart.js";

const odds = command({
  name: "odds",
  operands: ["NOTATION..."],
  summary: "Prints the exact odds of a notation as a table and a bar chart, or compares several.",
  flags: {
    "at-least": { help: "chart the chance of each total or more" },
    "at-most": { help: "chart the chance of each total or less" },
    ...notationFlags,
    json: { help: "print each distribution in full, as a JSON list" },
  },
  examples: ["4d6kh3", "2d6 1d12 --at-least", '"1d20+7 vs 18"', "2d20kh+@mod --dialect foundry --var mod=5 --json"],
  run(notations, flags) {
    if (flags["at-least"] && flags["at-most"]) throw new UsageError("--at-least and --at-most can't both be given");
    const options = notationOptions(flags);
    const all: NotationOdds[] = [];
    for (const notation of notations) {
      showingFaults(notation, () => {
        const degrees = /vs/i.test(notation) ? degreeChances(notation, options) : undefined;
        all.push({ notation, ...distribution(notation, options), degrees });
      });
    }
    if (all.length < notations.length) return 1;
    const view = flags["at-least"] ? "at least" : flags["at-most"] ? "at most" : "chance";
    if (flags.json) printJson(all);
    else print(`${overview(all)}\n\n${chart(all, view)}`);
    return 0;
  },
});

export const commands = [odds];
