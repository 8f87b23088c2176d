#!/usr/bin/env node
import { createRequire } from "node:module";
import { DicewrightError } from "../runtime/error.js";
import { commands as catalog } from "./catalog/index.js";
import { UsageError } from "./command.js";
import { commands as dice } from "./dice/index.js";
import { help, overview } from "./help.js";
import { commands as odds } from "./odds/index.js";
import { commands as sheet } from "./sheet/index.js";
import { print, printError, report } from "./terminal.js";
import { commands as trigger } from "./trigger/index.js";

const commands = [...dice, ...odds, ...trigger, ...sheet, ...catalog];

async function main(args: string[]): Promise<number> {
  const wantsHelp = args.includes("--help") || args.includes("-h") || args[0] === "help";
  const words = args[0] === "help" ? args.slice(1) : args;
  const command = commands.find(({ name }) => name.split(" ").every((word, index) => word === words[index]));
  try {
    if (args[0] === "--version") print(createRequire(import.meta.url)("dicewright/package.json").version);
    else if (wantsHelp) print(command ? help(command) : overview(commands));
    else if (command) return await command.execute(args.slice(command.name.split(" ").length));
    else throw new UsageError(args.length ? `unknown command "${args[0]}"` : "no command given");
    return 0;
  } catch (error) {
    if (error instanceof UsageError) {
      printError(`error: ${error.message}\n\n${command ? help(command) : overview(commands)}`);
      return 2;
    }
    if (!(error instanceof DicewrightError)) throw error;
    printError(report(error.toJSON()));
    return 1;
  }
}

// A reader that stops early, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});
process.exitCode = await main(process.argv.slice(2));
