import { readFileSync } from "node:fs";
import { type Built, type Choices, campaignsOf, type Explanation } from "dicewright/catalog";
import { DicewrightError } from "../../runtime/error.js";
import { command, UsageError } from "../command.js";
import { readJson } from "../files.js";
import { print, printError, printJson, report } from "../terminal.js";
import { campaignsUnder, dataRootNear, folderAt, loadCampaigns, ROOT_FLAGS, type RootFlags } from "./data-folder.js";

export const build = command({
  name: "catalog build",
  operands: ["FILE..."],
  summary: "Work out a character from a .pcg file, or from choices in JSON and the .pcc files of their campaigns",
  flags: {
    explain: { value: "PATH", help: "show what one value, such as saves.Will, is made of" },
    ...ROOT_FLAGS,
    json: { help: "print the result as JSON" },
  },
  examples: ["characters/Brienne.pcg --data ~/pcgen/data", "core.pcc fighter.json --explain ac.total"],
  run(files, flags) {
    const given = files.filter((file) => /\.pcc$/i.test(file));
    const [file, ...others] = files.filter((own) => !given.includes(own));
    if (file === undefined || others.length > 0) throw new UsageError("name one character: a .pcg or a .json file");
    const saved = /\.json$/i.test(file) ? undefined : readBytes(file);
    const { catalog } = given.length > 0 ? loadCampaigns(given, flags) : loadNeeded(file, saved, flags);
    const faults = catalog.diagnostics.filter(({ severity }) => severity === "error").length;
    if (faults) printError(`note: the data has errors (${faults}); "catalog check" lists them`);
    if (!catalog.gameMode) printError("note: no game mode was read, so ordinary d20 rules are assumed; see --system");

    const read = saved ? catalog.readCharacter(saved) : { choices: readJson(file) as Choices, diagnostics: [] };
    const result =
      flags.explain === undefined ? catalog.build(read.choices) : catalog.explain(read.choices, flags.explain);
    const diagnostics = [...read.diagnostics.map((own) => ({ ...own, file })), ...result.diagnostics];
    if (flags.json) printJson({ ...result, choices: read.choices, diagnostics });
    else {
      for (const diagnostic of diagnostics) printError(report(diagnostic));
      if ("parts" in result) printParts(result);
      else printCharacter(result, read.choices);
    }
    return diagnostics.some(({ severity }) => severity === "error") ? 1 : 0;
  },
});

function readBytes(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new DicewrightError({ code: "UNREADABLE_FILE", message: (error as Error).message, file });
  }
}

/** Loads the campaigns that a saved character names. */
function loadNeeded(file: string, saved: Uint8Array | undefined, flags: RootFlags) {
  if (!saved) throw new UsageError("name the .pcc file of each campaign too");
  const data = flags.data ?? dataRootNear(file);
  if (data === undefined) throw new UsageError("give PCGen's data folder with --data");
  const { keys, entry, missing } = campaignsOf(saved, campaignsUnder(folderAt(data, "data")));
  if (entry.length > 0) return loadCampaigns(entry, { ...flags, data });
  const message = keys.length > 0 ? `${data} has no campaign ${missing.join(" or ")}` : "the file names no campaign";
  throw new DicewrightError({ code: "MISSING_CAMPAIGN", message, file, hint: "Name the .pcc files to load." });
}

const shown = (value: number | string | null) => `${value ?? "unknown"}`;
const signed = (value: number | null) => (value !== null && value >= 0 ? `+${value}` : shown(value));

function printCharacter({ character, values, todo }: Built, { name }: Choices): void {
  const each = (figures: Record<string, number | null> = {}, show: (value: number | null) => string = shown) =>
    Object.entries(figures).map(([key, value]) => `${key} ${show(value)}`);
  const feats = character.abilities?.filter(({ category }) => category === "FEAT") ?? [];
  const { total, touch, flatFooted } = values.ac;
  const rows: Record<string, (string | undefined)[]> = {
    Character: [name, character.race, character.alignment, ...each(character.classes)],
    Scores: each(values.stats),
    "Hit points": [shown(values.hp)],
    "Armor class": [shown(total), ...each({ touch, "flat-footed": flatFooted })],
    Saves: each(values.saves, signed),
    "Base attack": [signed(values.bab)],
    Initiative: [signed(values.initiative)],
    Size: [shown(values.size)],
    Speed: each(values.move),
    Skills: each(values.skills, signed),
    Feats: feats.map(({ key, choices }) => (choices?.some(Boolean) ? `${key} (${choices.join(", ")})` : key)),
    Languages: character.languages ?? [],
    "Caster level": each(values.casterLevels),
    "To pick": todo.map(({ title, left }) => `${title} ${left}`),
  };
  for (const [label, entries] of Object.entries(rows)) {
    const text = entries.filter(Boolean).join(", ");
    if (text) print(`${label.padEnd(14)}${text}`);
  }
}

function printParts({ value, parts }: Explanation): void {
  print(shown(value));
  for (const part of parts) {
    const notes = [part.type, !part.applied && "does not stack", part.file && `${part.file}:${part.line}`];
    print([signed(part.value), part.label, ...notes.filter(Boolean)].join("\t"));
  }
}
