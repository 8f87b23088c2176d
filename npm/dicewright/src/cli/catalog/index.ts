import type { Command } from "../command.js";
import { build } from "./build.js";
import { campaigns } from "./campaigns.js";
import { check } from "./check.js";
import { choose } from "./choose.js";

export const commands: Command[] = [build, campaigns, check, choose];
