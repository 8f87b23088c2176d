#!/usr/bin/env node
import { createRequire } from "node:module";
import { commands as catalog } from "./catalog/index.js";
import { commands as check } from "./check/index.js";
import { commands as dice } from "./dice/index.js";
import { commands as odds } from "./odds/index.js";
import { runProgram } from "./program.js";
import { commands as sheet } from "./sheet/index.js";
import { commands as trigger } from "./trigger/index.js";

const commands = [...dice, ...odds, ...check, ...trigger, ...sheet, ...catalog];
const { version } = createRequire(import.meta.url)("dicewright/package.json");

// A reader that stops early, such as `head`, is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});
await runProgram(commands, version);
