import { type CheckInputs, checkOdds, describeCheck, games, rollCheck } from "dicewright";
import { type Command, command, UsageError } from "../command.js";
import { numberIn, showingFaults } from "../dice/flags.js";
import { print, printJson } from "../terminal.js";
import { checkNamed } from "./source.js";
import { inputsLine, oddsText, outlineText, resultText } from "./text.js";

const play = command({
  name: "play",
  operands: ["GAME", "[NAME=VALUE...]"],
  summary: "Roll a game's check or a check file, or print its exact odds",
  flags: {
    odds: { help: "print the odds of each outcome and value, and roll nothing" },
    seed: { value: "TEXT", help: "the same seed gives the same roll" },
    faces: { value: "N,N…", help: "the faces, in the order of their draws" },
    json: { help: "print the whole result as JSON" },
  },
  examples: [
    "blades pool=3",
    "vampire5e pool=7 hunger=2 difficulty=3 --odds",
    "my-game.check skill=12 --seed 1 --json",
  ],
  run([game, ...pairs], flags) {
    if (flags.odds && (flags.seed ?? flags.faces) !== undefined) {
      throw new UsageError("--odds rolls nothing, so it takes no --seed or --faces");
    }
    const faces = flags.faces?.split(",").map((face) => numberIn(face) ?? notAFace(face));
    const [check, inputs] = [checkNamed(game), inputsOf(pairs)];
    return showingFaults(check, () => {
      if (flags.odds) {
        const odds = checkOdds(check, inputs);
        return flags.json ? printJson(odds) : print(oddsText(odds));
      }
      const result = rollCheck(check, inputs, { seed: flags.seed, faces });
      return flags.json ? printJson(result) : print(resultText(result));
    });
  },
});

const list = command({
  name: "games",
  operands: ["[GAME]"],
  summary: "List the games that can be played, or describe one of them or a check file",
  flags: {
    print: { help: "print the game's text, to start a check of your own from" },
    json: { help: "print the description as JSON" },
  },
  examples: ["", "genesys", "blades --print > my-game.check", "my-game.check"],
  run([game]: string[], flags) {
    if (game === undefined) {
      if (flags.print) throw new UsageError("--print takes a GAME");
      const outlines = Object.entries(games).map(([name, check]) => [name, describeCheck(check)] as const);
      if (flags.json) printJson(Object.fromEntries(outlines));
      else print(outlines.map(([name, outline]) => `${name} ${inputsLine(outline)}`).join("\n"));
      return 0;
    }
    const check = checkNamed(game);
    return showingFaults(check, () => {
      const outline = describeCheck(check);
      if (flags.json) printJson(outline);
      else print(flags.print ? check.trimEnd().replace(/\r\n?/g, "\n") : outlineText(outline));
    });
  },
});

function notAFace(text: string): never {
  throw new UsageError(`--faces takes numbers, not "${text}"`);
}

function inputsOf(pairs: string[]): CheckInputs {
  const inputs = new Map<string, string>();
  for (const pair of pairs) {
    const equals = pair.indexOf("=");
    const name = pair.slice(0, Math.max(equals, 0)).trim();
    if (!name) throw new UsageError(`an input is NAME=VALUE, not "${pair}"`);
    if (inputs.has(name)) throw new UsageError(`the input ${name} is given twice`);
    inputs.set(name, pair.slice(equals + 1));
  }
  return Object.fromEntries(inputs);
}

export const commands: Command[] = [play, list];
