import type { Command } from "../command.js";
import { explain, show } from "./character.js";
import { check, worker } from "./ruleset.js";

export const commands: Command[] = [show, explain, check, worker];
