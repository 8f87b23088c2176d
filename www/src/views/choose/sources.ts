// What a visitor brings: a PCGen folder, and characters saved by PCGen.
import type { Diagnostic } from "dicewright";
import type { Campaign } from "dicewright/catalog";
import { toDiagnostic } from "../../lib/outcome.js";
import type { Build } from "../../state/schema.js";
import { add, edit } from "../../state/store.js";
import { bytesOf } from "../../ui/files.js";
import { redraw } from "../../ui/redraw.js";
import { currentBuild, session, worker } from "./session.js";
import type { Picked } from "./worker/folder.js";

export const CAMPAIGN_STEP = "campaign";

export const sources: {
  /** What is being read. */
  reading?: string;
  faults: Diagnostic[];
  /** A character that waits for the folder with its campaigns. */
  waiting?: File;
  /** What the import of a character had to say. */
  report?: { of: Build; diagnostics: Diagnostic[] };
} = { faults: [] };

export function openFolder(files: File[]): void {
  const picked: Picked = files
    .filter(({ name }) => /\.(pcc|lst)$/i.test(name))
    .map((file) => [file.webkitRelativePath, file]);
  void read("the folder", async () => {
    session.folder = await worker.call("openFolder", picked);
    session.opening++;
    const [only, ...others] = session.folder.campaigns;
    if (sources.waiting) await importCharacter(sources.waiting);
    else if (currentBuild().campaigns.length > 0) return;
    else if (only && others.length === 0) startIn(only);
    else edit({ step: CAMPAIGN_STEP });
  });
}

export function openCharacter([file]: File[]): void {
  if (file) void read(file.name, () => importCharacter(file));
}

export function stopWaiting(): void {
  sources.waiting = undefined;
  redraw();
}

/** Starts a blank character in a campaign, with whatever that needs. */
export function startIn({ entry }: Campaign): void {
  add("build", { campaigns: entry, choices: {} }, { step: CAMPAIGN_STEP });
}

async function importCharacter(file: File): Promise<void> {
  if (!/\.pcg$/i.test(file.name)) throw new Error(`${file.name} is not a \`.pcg\` file, as PCGen saves characters.`);
  sources.waiting = session.folder ? undefined : file;
  if (!session.folder) return;
  const listed = session.folder.campaigns;
  const { campaigns, choices, missing, diagnostics } = await worker.call("readCharacter", {
    pcg: await bytesOf(file),
    listed,
  });
  const lacking = missing.map((name) => toDiagnostic(`Your folder lacks the campaign “${name}”.`));
  const build = { campaigns, choices };
  sources.report = { of: build, diagnostics: [...lacking, ...diagnostics] };
  add("build", build, { step: "" });
}

async function read(what: string, reading: () => Promise<void>): Promise<void> {
  Object.assign(sources, { reading: what, faults: [] });
  redraw();
  await reading().catch((error) => sources.faults.push(toDiagnostic(error)));
  sources.reading = undefined;
  redraw();
}
