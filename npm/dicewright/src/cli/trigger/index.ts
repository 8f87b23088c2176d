import type { Command } from "../command.js";
import { check } from "./check.js";
import { trigger } from "./match.js";
import { tag } from "./tag.js";
import { untag } from "./untag.js";

export const commands: Command[] = [trigger, tag, untag, check];
