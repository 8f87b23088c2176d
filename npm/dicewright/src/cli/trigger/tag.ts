import { setTriggerTag, stripTriggerTags, suggestTriggers } from "dicewright";
import { command } from "../command.js";
import { print, printError } from "../terminal.js";
import { localeFlag } from "./match.js";
import { type Insertion, type Pack, withInsertions } from "./pack.js";
import { eachPack, replacePack } from "./pack-files.js";

export const tag = command({
  name: "tag",
  operands: ["PATH..."],
  summary: "Adds tags to the triggers in Foundry pack sources: YAML and JSON files, and folders of them.",
  flags: {
    write: { help: "change the files, instead of showing a diff" },
    locale: localeFlag,
  },
  examples: ["packs/src", "packs/src --write"],
  run(paths, { write, locale }) {
    const counts = { tagged: 0, files: 0, left: 0 };
    const failures = eachPack(paths, (pack) => {
      const { insertions, tagged, notes } = plan(pack, locale);
      for (const note of notes) printError(note);
      counts.left += notes.length;
      if (tagged === 0) return;
      const text = withInsertions(pack.text, insertions);
      if (write) replacePack(pack, text);
      else print(diff(pack, text));
      counts.tagged += tagged;
      counts.files++;
    });
    const summary = `${write ? "Tagged" : "To tag"}: ${counts.tagged}. Files: ${counts.files}. Left for a person: ${counts.left}.`;
    printError(write || counts.tagged === 0 ? summary : `${summary} Nothing was changed; add --write.`);
    return failures > 0 ? 1 : 0;
  },
});

/** What to insert into a pack, and a note for each trigger that is left for a person. */
function plan({ file, triggers }: Pack, locale: string | undefined) {
  const insertions: Insertion[] = [];
  const notes: string[] = [];
  let tagged = 0;
  for (const trigger of triggers) {
    const { text } = trigger;
    const readings = stripTriggerTags(text) === text ? suggestTriggers(text, { locale }) : [];
    if (!readings[0]) continue;
    const found = readings.length === 1 ? trigger.insertionsFor(setTriggerTag(text, readings[0].tag)) : [];
    if (found.length > 0) {
      insertions.push(...found);
      tagged++;
    } else {
      const cause = readings.length > 1 ? "is ambiguous" : "can't be changed on its own";
      const choices = readings.map(({ tag, description }) => `\n  {${tag}}  ${description}`).join("");
      notes.push(`${file}:${trigger.lineOf()}: ${JSON.stringify(text)} ${cause}, and is left for a person:${choices}`);
    }
  }
  return { insertions, tagged, notes };
}

/** A unified diff with no context. Tagging adds no lines, so the two texts pair up line by line. */
function diff({ file, text }: Pack, tagged: string): string {
  const [before = [], after = []] = [text, tagged].map((version) => version.split(/\r\n|\r|\n/));
  const hunks = before.flatMap((line, index) =>
    line === after[index] ? [] : [`@@ -${index + 1} +${index + 1} @@\n-${line}\n+${after[index]}`],
  );
  return [`--- ${file}`, `+++ ${file}`, ...hunks].join("\n");
}
