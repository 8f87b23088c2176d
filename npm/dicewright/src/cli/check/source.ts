import { existsSync } from "node:fs";
import { games } from "dicewright";
import { DicewrightError } from "../../runtime/error.js";
import { readText } from "../files.js";

/** The text of a game, by its name in any case, or else of a file. */
export function checkNamed(name: string): string {
  const game = Object.entries(games).find(([known]) => known.toLowerCase() === name.trim().toLowerCase());
  if (game) return game[1];
  if (existsSync(name)) return readText(name);
  throw new DicewrightError({
    code: "UNREADABLE_FILE",
    message: `\`${name}\` is neither a game nor a file`,
    hint: `The games are ${Object.keys(games).join(", ")}.`,
  });
}
