import type { Character, Choice, ChoiceOption } from "dicewright/catalog";
import { DicewrightError } from "../../runtime/error.js";
import { command, UsageError } from "../command.js";
import { readJson } from "../files.js";
import { print, printError, printJson, report } from "../terminal.js";
import { loadCampaigns, ROOT_FLAGS } from "./data-folder.js";

export const choose = command({
  name: "catalog choose",
  operands: ["PCC", "TOKEN"],
  summary: "List what a CHOOSE token, or the object with that key, offers a character",
  flags: {
    character: { value: "FILE", help: "the character, as JSON (default: an empty one)" },
    with: { value: "PCC", multiple: true, help: "load this campaign too" },
    "spell-lists": { value: "WHOSE", help: 'whose lists spell ALL means: "any" (default) or "character"' },
    explain: { help: "also list what QUALIFIED leaves out, and why" },
    ...ROOT_FLAGS,
    json: { help: "print the result as JSON" },
  },
  examples: ['core.pcc "SKILL|TYPE=Knowledge"', 'core.pcc "Weapon Focus" --character fighter.json'],
  run([campaign, token = ""], flags) {
    const { "spell-lists": spellLists = "any", explain = false } = flags;
    if (spellLists !== "any" && spellLists !== "character") {
      throw new UsageError(`--spell-lists takes "any" or "character", not "${spellLists}"`);
    }
    const character = flags.character === undefined ? {} : (readJson(flags.character) as Character);
    const { catalog, root } = loadCampaigns([campaign, ...(flags.with ?? [])], flags);
    const faults = catalog.diagnostics.filter(({ severity }) => severity === "error").length;
    if (faults) printError(`note: under ${root}, the data has errors (${faults}); "catalog check" lists them`);
    try {
      const choice = catalog.choose(token, character, { spellLists, explain });
      if (flags.json) printJson(choice);
      else printChoice(choice, token);
      return 0;
    } catch (error) {
      if (!(error instanceof DicewrightError)) throw error;
      if (flags.json) printJson({ error });
      printError(report(error.toJSON(), error.file ? undefined : token));
      return 1;
    }
  },
});

/** Only the options go to standard output, one a line, so that it can be piped. */
function printChoice(
  { title, numChoices, freeText, options, excluded = [], diagnostics }: Choice,
  token: string,
): void {
  for (const diagnostic of diagnostics) printError(report(diagnostic, diagnostic.file ? undefined : token));
  const count = freeText ? "any text" : `options: ${options.length}`;
  printError([title, count, numChoices !== undefined && `picks: ${numChoices} at most`].filter(Boolean).join("; "));
  for (const option of [...options, ...excluded]) print(describe(option));
}

function describe({ key, name, hidden, undecided, failed }: ChoiceOption): string {
  const notes = [
    name !== key && name,
    hidden && "hidden",
    undecided && `if ${undecided.join(" and ")}`,
    failed && `fails ${failed.join(" and ")}`,
  ];
  return [key, ...notes.filter(Boolean)].join("\t");
}
