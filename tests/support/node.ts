import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, output } from "../../scripts/shell.js";
import { cache, conda } from "../../scripts/tools.js";

/** The path of a Node of this major version: the running one, or one in the tool cache, installed there if need be. */
export function nodeProgram(major: number): string {
  if (process.versions.node.startsWith(`${major}.`)) return process.execPath;
  const folder = join(cache, `node-${major}`);
  const find = () =>
    ["bin/node", "node.exe", "node_modules/node/bin/node", "node_modules/node/bin/node.exe"]
      .map((path) => join(folder, path))
      .find((path) => existsSync(path) && output(path, ["--version"])?.startsWith(`v${major}.`));
  if (!find()) conda(folder, `nodejs=${major}`);
  if (!find()) attempt("npm", ["install", "--prefix", folder, "--no-audit", "--no-fund", `node@${major}`]);
  const program = find();
  if (!program)
    throw new Error(`Node ${major} could not be installed. Unpack a release from nodejs.org into ${folder}.`);
  return program;
}
