// A roll's inputs as source code.
import { splitRepeats } from "dicewright";
import { attempt } from "../lib/outcome.js";
import type { CheckRoll, NotationRoll, Roll } from "../state/schema.js";
import { source } from "../ui/snippet.js";
import { statementsOf } from "./macro.js";
import { isGame, optionsOf } from "./results.js";

/** The one notation that stands for a text: a macro's first roll, without any repeats. */
export function firstNotation(roll: Omit<NotationRoll, "seed" | "rerolls">): string {
  const first = () => {
    const [statement] = statementsOf(roll.notation, optionsOf(roll)) ?? [];
    return splitRepeats(roll.notation.slice(statement?.start, statement?.end)).notation;
  };
  return attempt(first).value ?? roll.notation;
}

export function notationArguments(roll: Omit<NotationRoll, "seed" | "rerolls">, seed?: string): string {
  const options = source({ ...attempt(() => optionsOf(roll)).value, seed });
  return [source(firstNotation(roll)), options].filter((argument) => argument !== "{}").join(", ");
}

export function checkArguments({ check, inputs }: Pick<CheckRoll, "check" | "inputs">): string {
  const typed = Object.entries(inputs).map(([name, text]) => [
    name,
    /^-?\d+$/.test(text) ? Number(text) : text || undefined,
  ]);
  return `${isGame(check) ? `games.${check}` : multiline(check)}, ${source(Object.fromEntries(typed))}`;
}

/** The imports that make a roll, and the call. */
export function rollingCode(roll: Roll | null): { imports: string; call: string } {
  if (!roll) return { imports: "evaluate", call: `evaluate("1d20")` };
  return "check" in roll
    ? { imports: "games, rollCheck", call: `rollCheck(${checkArguments(roll)}, ${source({ seed: roll.seed })})` }
    : { imports: "evaluate", call: `evaluate(${notationArguments(roll, roll.seed)})` };
}

function multiline(text: string): string {
  return `\`${text.trim().replace(/[`\\$]/g, "\\$&")}\``;
}
