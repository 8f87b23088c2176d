// The `/dw` chat command.
import { DicewrightError, games } from "dicewright";
import { parseHtml } from "./dom.js";
import { logFailure, ready } from "./engine.js";
import { isArchmage, type Speaker } from "./host.js";
import { postCheck, postCheckOdds, typedCheck } from "./rolls/check.js";
import { describeFault } from "./rolls/notation.js";
import { postOdds } from "./rolls/odds.js";
import { postTypedRoll } from "./rolls/roll.js";
import { chooseAndReview } from "./tags/controls.js";
import { notify, say } from "./words.js";

/** Version 14's editor sends a paragraph of HTML, and macros send plain text. */
const COMMAND = /^\s*(?:<p(?:\s[^>]*)?>(?:\s|&nbsp;)*)?\/dw(?=\s|&nbsp;|<|$).*$/is;

/** Foundry 14 also has a registry of commands, but a system that subclasses the chat log copies it before `init`. */
export function takeCommand(input: string, speaker: Speaker): false | undefined {
  if (!COMMAND.test(input)) return undefined;
  void run(input, speaker);
  return false;
}

async function run(input: string, speaker: Speaker): Promise<void> {
  const [text, flavor] = splitFlavor(plainText(input).trim().slice("/dw".length));
  const [, word = "", notation = ""] = /^(?:(odds|tag|help)(?:\s+|$))?(.*)$/is.exec(text) ?? [];
  const form = word.toLowerCase();
  let isCheck = false;
  try {
    if (!(await ready)) return notify("warn", say("unavailable"));
    if (form === "tag" && isArchmage()) return await chooseAndReview();
    if (form === "tag" || form === "help" || !notation) {
      return notify("info", say("usage", { games: Object.keys(games).join(", ") }));
    }
    const check = typedCheck(notation, speaker);
    isCheck = check !== undefined;
    if (check) await (form === "odds" ? postCheckOdds : postCheck)(...check, { speaker, flavor });
    else await (form === "odds" ? postOdds : postTypedRoll)(notation, { speaker, flavor });
  } catch (error) {
    if (!(error instanceof DicewrightError)) logFailure(error);
    // A check's spans point into its own text, which the user did not type.
    notify("error", describeFault(error, isCheck ? undefined : notation));
  }
}

/** What was typed. Outside the editor's own tags, `<` is a comparison and opens nothing. */
function plainText(input: string): string {
  const spaced = input.replace(/<br\s*\/?>|<\/?p>/gi, " ");
  return parseHtml(/^\s*<p/i.test(input) ? spaced : spaced.replaceAll("<", "&lt;")).textContent;
}

/** Parts `1d20 # Stealth` at its first `#` outside a label. That of `6#4d6` asks for repeats. */
function splitFlavor(text: string): [notation: string, flavor: string] {
  let isLabel = false;
  for (const { 0: mark, index } of text.matchAll(/[[\]]|(?<!^\s*\d+)#|#(?!\d*d[\d%f])/gi)) {
    if (mark !== "#") isLabel = mark === "[";
    else if (!isLabel) return [text.slice(0, index).trim(), text.slice(index + 1).trim()];
  }
  return [text.trim(), ""];
}
