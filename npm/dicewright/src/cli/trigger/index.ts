import type { Command } from "../command.js";
import { trigger } from "./match.js";

export const commands: Command[] = [trigger];
