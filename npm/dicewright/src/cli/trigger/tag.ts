import { readTrigger, setTriggerTag, stripTriggerTags, suggestTriggers } from "dicewright";
import { command } from "../command.js";
import { localeFlag } from "./match.js";
import { type Decision, rewrite, writeFlag } from "./rewrite.js";

export const tag = command({
  name: "tag",
  operands: ["PATH..."],
  summary: "Adds tags to the triggers in Foundry pack sources: YAML and JSON files, and folders of them.",
  flags: { write: writeFlag, locale: localeFlag },
  examples: ["packs/src", "packs/src --write"],
  run: (paths, { write, locale }) =>
    rewrite(paths, { labels: { done: "Tagged", shown: "To tag" }, write, decide: (text) => tagged(text, locale) }),
});

function tagged(text: string, locale: string | undefined): Decision | undefined {
  const readings = stripTriggerTags(text) === text ? suggestTriggers(text, { locale }) : [];
  const [best] = readings;
  if (!best) return undefined;
  const choices = readings.map(({ tag, description }) => `{${tag}}  ${description}`);
  if (readings.length > 1) return { cause: "is ambiguous", choices };
  // Each word was understood, and together they can't hold, as in "natural even odd hit".
  if (best.tag === "??" && readTrigger(text, { locale }).unread.length === 0)
    return { cause: "makes no sense as a tag" };
  return { wanted: setTriggerTag(text, best.tag), choices };
}
