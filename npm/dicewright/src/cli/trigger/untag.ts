import { readTrigger, stripTriggerTags } from "dicewright";
import { command } from "../command.js";
import { type Decision, rewrite, writeFlag } from "./rewrite.js";

export const untag = command({
  name: "untag",
  operands: ["PATH..."],
  summary: "Takes the tags out of the triggers in Foundry pack sources, for tables without the module.",
  flags: { write: writeFlag },
  examples: ["packs/src", "packs/src --write"],
  run: (paths, { write }) =>
    rewrite(paths, { labels: { done: "Untagged", shown: "To untag" }, write, decide: untagged }),
});

function untagged(text: string): Decision | undefined {
  const wanted = stripTriggerTags(text);
  if (wanted === text) return undefined;
  // Braces that hold no tag may be the author's own words.
  const isMalformed = readTrigger(text).diagnostics.some(({ severity }) => severity === "error");
  return isMalformed ? { cause: "has braces that are no well-formed tag" } : { wanted };
}
