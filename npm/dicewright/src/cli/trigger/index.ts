import type { Command } from "../command.js";
import { check } from "./check.js";
import { trigger } from "./match.js";
import { tag } from "./tag.js";

export const commands: Command[] = [trigger, tag, check];
