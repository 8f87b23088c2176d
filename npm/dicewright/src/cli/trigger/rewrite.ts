// What `tag` and `untag` share: changing the triggers of many files, or showing the changes.
import type { ExitCode } from "../command.js";
import { print, printError } from "../terminal.js";
import { type Edit, edited, hunks } from "./edits.js";
import { lineOf } from "./pack.js";
import { eachPack, replacePack } from "./pack-files.js";

export const writeFlag = { help: "change the files, instead of showing a diff" };

/** What becomes of a trigger: a new text, or why it is left for a person. `choices` are lines to choose from. */
export type Decision = ({ wanted: string } | { cause: string }) & { choices?: string[] };

interface Job {
  /** How the summary starts, for changes that were made and for those that were shown. */
  readonly labels: { readonly done: string; readonly shown: string };
  readonly write: boolean | undefined;
  /** Nothing, for a trigger that is as it should be. */
  decide(text: string): Decision | undefined;
}

export function rewrite(paths: string[], { labels, write, decide }: Job): ExitCode {
  const counts = { changed: 0, files: 0, left: 0 };
  const failures = eachPack(paths, (pack) => {
    const edits: Edit[] = [];
    for (const trigger of pack.triggers) {
      const decision = decide(trigger.text);
      if (!decision) continue;
      const edit = "wanted" in decision ? trigger.editFor(decision.wanted) : undefined;
      if (edit) {
        edits.push(edit);
        continue;
      }
      const cause = "cause" in decision ? decision.cause : "can't be changed on its own";
      const note = `${JSON.stringify(trigger.text)} ${cause}, and is left for a person${decision.choices ? ":" : ""}`;
      printError([`${pack.file}:${lineOf(pack, trigger)}: ${note}`, ...(decision.choices ?? [])].join("\n  "));
      counts.left++;
    }
    if (edits.length === 0) return;
    if (write) replacePack(pack, edited(pack.text, edits));
    else print([`--- ${pack.file}`, `+++ ${pack.file}`, ...hunks(pack.text, pack.lines, edits)].join("\n"));
    counts.changed += edits.length;
    counts.files++;
  });
  const summary = `${write ? labels.done : labels.shown}: ${counts.changed}. Files: ${counts.files}. Left for a person: ${counts.left}.`;
  printError(write || counts.changed === 0 ? summary : `${summary} Nothing was changed; add --write.`);
  return failures > 0 ? 1 : 0;
}
