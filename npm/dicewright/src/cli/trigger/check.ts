import { readTrigger, stripTriggerTags, validateTrigger } from "dicewright";
import { command } from "../command.js";
import { print, printError, report } from "../terminal.js";
import { localeFlag } from "./match.js";
import { lineOf } from "./pack.js";
import { eachPack } from "./pack-files.js";

export const check = command({
  name: "check",
  operands: ["PATH..."],
  summary: "Reports the tags in Foundry pack sources that are malformed or disagree with their words.",
  flags: {
    unknown: { help: "also list each trigger that holds ??, grouped by the words that were not understood" },
    locale: localeFlag,
  },
  examples: ["packs/src", "packs/src --unknown"],
  run(paths, { unknown, locale }) {
    const counts = { texts: 0, error: 0, warning: 0 };
    const groups = new Map<string, string[]>();
    const failures = eachPack(paths, (pack) => {
      for (const trigger of pack.triggers) {
        const [{ file }, { text }] = [pack, trigger];
        if (text !== "") counts.texts++;
        for (const diagnostic of validateTrigger(text, { locale })) {
          const line = lineOf(pack, trigger, text.slice(diagnostic.span?.start, diagnostic.span?.end));
          print(report({ ...diagnostic, file, line }, text));
          counts[diagnostic.severity]++;
        }
        if (unknown && readTrigger(text, { locale }).tag?.includes("??")) {
          const words = unreadWords(text, locale);
          if (!groups.has(words)) groups.set(words, []);
          groups.get(words)?.push(`  ${file}:${lineOf(pack, trigger)}: ${JSON.stringify(text)}`);
        }
      }
    });
    for (const [words, places] of [...groups].sort(([, a], [, b]) => b.length - a.length)) {
      print([`?? ${words} (${places.length})`, ...places].join("\n"));
    }
    printError(`Texts: ${counts.texts}. Errors: ${counts.error + failures}. Warnings: ${counts.warning}.`);
    return counts.error + failures > 0 ? 1 : 0;
  },
});

function unreadWords(text: string, locale: string | undefined): string {
  const { unread } = readTrigger(stripTriggerTags(text), { locale });
  const words = unread.join(" … ").toLowerCase().replace(/\s+/g, " ");
  return words ? `"${words}"` : "only in the tag";
}
