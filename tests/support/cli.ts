import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { dist } from "../../scripts/build/entries.js";

/** Runs the built command line. */
export function cli(...args) {
  const options = { encoding: "utf8", maxBuffer: 1 << 26 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(dist, "cli.js"), ...args], options);
  return { status, stdout, stderr };
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "dicewright-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
