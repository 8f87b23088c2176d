import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout. */
export const root = fileURLToPath(new URL("..", import.meta.url));

/** Stops the script with a message for whoever ran it. */
export function fail(message: string): never {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program and says whether it succeeded. It prints to standard error, which keeps `npm pack`'s output clean. */
export function attempt(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  console.error(`$ ${[program, ...args].join(" ")}`);
  // On Windows, npm's programs are batch files, which only a shell starts.
  const shell = which(program, options.env)?.endsWith(".cmd") ?? false;
  return spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], shell, ...options }).status === 0;
}

/** Runs a program, and stops the script if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  if (!attempt(program, args, options)) fail(`${program} failed.`);
}

/** What a program prints, or nothing if it is missing or fails. */
export function output(program: string, args: string[], env = process.env): string | undefined {
  const { status, stdout } = spawnSync(program, args, { cwd: root, env, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** The full path of a program on the PATH. */
export function which(program: string, env = process.env): string | undefined {
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  const folders = (env.PATH ?? env.Path ?? "").split(delimiter);
  return folders.flatMap((folder) => endings.map((ending) => join(folder, program + ending))).find(existsSync);
}
