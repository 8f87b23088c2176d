import { type Dialect, type EvaluateOptions, games } from "../../entries/dicewright.js";

/** An element's options, under its `dialect` attribute. */
export function optionsOf(element: {
  options?: EvaluateOptions | undefined;
  dialect?: Dialect | undefined;
}): EvaluateOptions {
  return { ...element.options, ...(element.dialect && { dialect: element.dialect }) };
}

/** The text of a check that is given by its name in `games`, or as that text. */
export function checkText(check: string): string {
  return Object.hasOwn(games, check) ? games[check as keyof typeof games] : check;
}
