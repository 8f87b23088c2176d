// A macro is chat text around its rolls: `/r 1d20+5 to hit`, or `Hit: [[1d20+5]] for [[2d6]]`.
import { type Diagnostic, evaluateInline, type NotationOptions, type Span, validate } from "dicewright";

const COMMAND = /(?<=^|\s)\/(?:r|roll|gr|gmr|gmroll)\s+/gi;

/** A roll's place in a macro, and the words that go with it. */
export interface Statement extends Span {
  label: string;
}

/** Whether a text has the marks of a macro, which the standard dialect has no use for. */
export function looksLikeMacro(text: string): boolean {
  return text.search(COMMAND) >= 0 || text.includes("[[");
}

/** The rolls of a macro, or nothing for a plain notation. */
export function statementsOf(text: string, options: NotationOptions): Statement[] | undefined {
  const commands = [...text.matchAll(COMMAND)];
  const isMacro = commands.length > 0 || (text.includes("[[") && syntaxError(text, options));
  if (!isMacro) return undefined;
  const statements = [
    ...inlineRolls(text.slice(0, commands[0]?.index), options),
    ...commands.map(({ index, 0: { length } }, place) =>
      commanded(text.slice(0, commands[place + 1]?.index), index + length, options),
    ),
  ];
  return statements.length ? statements : undefined;
}

/** The roll from `start`. Words after it are its label, from the one at which it stops making sense. */
function commanded(text: string, start: number, options: NotationOptions): Statement {
  const rest = text.slice(start).trimEnd();
  const stop = syntaxError(rest, options)?.span?.start ?? -1;
  const cut = [...rest.matchAll(/\s+(?=[\p{L}#\\])/gu)].findLast(
    ({ index }) => index <= stop && !syntaxError(rest.slice(0, index), options),
  );
  const length = cut?.index ?? rest.length;
  return { start, end: start + length, label: rest.slice(length).replace(/^[\s#\\]+/, "") };
}

/** Each is labelled by its field of a roll template, or else by the words before it. */
function inlineRolls(text: string, options: NotationOptions): Statement[] {
  return evaluateInline(text, options).map(({ span }, place, all) => {
    const before = text.slice(all[place - 1]?.span.end, span.start);
    const label = (before.split(/\{\{|\}/).at(-1) ?? "").replace(/^[\s,.;]+|[\s=:]+$/g, "");
    return { start: span.start + "[[".length, end: span.end - "]]".length, label };
  });
}

function syntaxError(notation: string, options: NotationOptions): Diagnostic | undefined {
  return validate(notation, options).find(
    ({ severity, code }) => severity === "error" && code !== "UNDEFINED_VARIABLE",
  );
}
