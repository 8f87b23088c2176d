import {
  type Attributes,
  DicewrightError,
  d20,
  describeRuleset,
  gurps,
  readCharacter,
  thirteenthAge,
} from "dicewright/sheet";
import { readText } from "../files.js";
import { printError, report } from "../terminal.js";

const BUILT_IN = new Map([
  ["gurps", gurps],
  ["d20", d20],
  ["13th-age", thirteenthAge],
]);

/** The text of a built-in ruleset or of a file. If it is faulty, says where, and gives nothing. */
export function readRuleset(nameOrFile: string): string | undefined {
  const text = BUILT_IN.get(nameOrFile.toLowerCase()) ?? readText(nameOrFile);
  try {
    describeRuleset(text);
    return text;
  } catch (error) {
    if (!(error instanceof DicewrightError)) throw error;
    printError(report({ ...error.toJSON(), file: nameOrFile }, text));
    return undefined;
  }
}

/** The attributes of a character file. The import's report goes to the error stream. */
export function readCharacterFile(file: string, ruleset: string): Attributes {
  try {
    const { attributes, diagnostics } = readCharacter(readText(file), { ruleset });
    for (const diagnostic of diagnostics) printError(report({ ...diagnostic, file }));
    return attributes;
  } catch (error) {
    throw error instanceof DicewrightError ? new DicewrightError({ ...error.toJSON(), file }) : error;
  }
}
