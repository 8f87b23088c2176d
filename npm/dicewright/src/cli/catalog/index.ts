import type { Command } from "../command.js";
import { check } from "./check.js";
import { choose } from "./choose.js";

export const commands: Command[] = [check, choose];
