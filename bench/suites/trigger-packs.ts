// The pack commands on their worst files: a megabyte of each shape that is slow, and the largest file that is taken.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { printTable } from "../measure.js";

const CLI = join(root, "npm/dicewright/dist/cli.js");
const MEGABYTE = 1_000_000;

/** As many pieces as fit in `bytes`. */
function pieces(bytes: number, piece: (index: number) => string): string[] {
  const all: string[] = [];
  for (let size = 0; size < bytes - 100; size += (all.at(-1)?.length ?? 0) + 1) all.push(piece(all.length));
  return all;
}

const yaml = (name: (index: number) => string, bytes = MEGABYTE) =>
  pieces(bytes, (index) => `- data:\n   hit1: ${name(index)}`).join("\n");
const json = (name: (index: number) => string, bytes = MEGABYTE, key = "hit1") =>
  `[${pieces(bytes, (index) => JSON.stringify({ data: { [key]: name(index) } })).join()}]`;

const FILES: [name: string, extension: string, text: string][] = [
  ["aliases of one trigger", "yml", `- &a Natural even hit\n${yaml(() => "*a")}`],
  ["aliases of a 0.5 MB trigger", "yml", `- &a Hit ${"or hit ".repeat(70_000)}\n${yaml(() => "*a", MEGABYTE / 2)}`],
  ["distinct triggers in YAML", "yml", yaml((index) => `Hit, ${index}`)],
  ["distinct triggers in JSON", "json", json((index) => `Hit: ${index}`)],
  ["tags to compare with their words", "json", json((index) => `Hit if dazed: ${index}{hit dazed a b ed1 shield}`)],
  ["nothing to tag", "json", json((index) => `Hit: ${index}`, 7.8 * MEGABYTE, "text")],
];

/** Has the command report its CPU time in microseconds and its peak memory in kilobytes. */
const PROBE = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

function cost(command: string, file: string): [seconds: number, megabytes: number] {
  const { output } = spawnSync(process.execPath, ["--import", PROBE, CLI, command, file], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(`${output[3]}`);
  return [(userCPUTime + systemCPUTime) / 1e6, maxRSS / 1e3];
}

const folder = mkdtempSync(join(tmpdir(), "dicewright-bench-"));
try {
  printTable(
    "Pack commands, in seconds of CPU and MB at the peak",
    ["file", "MB of file", "`tag` s", "`tag` MB", "`check` s", "`check` MB"],
    FILES.map(([name, extension, text]) => {
      const file = join(folder, `pack.${extension}`);
      writeFileSync(file, text);
      return [name, text.length / MEGABYTE, ...cost("tag", file), ...cost("check", file)];
    }),
  );
} finally {
  rmSync(folder, { recursive: true });
}
