// A state, checked and in the form in which it crosses: `crates/wasm/src/trigger/state.rs` describes it.
import type { TriggerState } from "../../generated/dicewright.js";
import { invalidOption, unreadable } from "../runtime/error.js";
import { plain } from "../runtime/plain.js";

export type Facts = [
  natural: number,
  escalationDie: number,
  critRange: number,
  switches: number,
  flags: string | undefined,
];

/** `name` is what the caller knows the state as. The named flags are left unread unless `withFlags`. */
export function factsOf(state: TriggerState | undefined, name: string, withFlags = true): Facts {
  if (typeof (state ?? {}) !== "object") throw invalidOption(`\`${name}\` must be an object`);
  try {
    const own = state && Object.getPrototypeOf(state) === Object.prototype ? state : plain(state ?? {}, name);
    const { natural, escalationDie, critRange, hit, shield, crit, fumble, flags, targetFlags } = own;
    const switches =
      bits(hit, name, "hit") |
      (bits(shield, name, "shield") << 2) |
      (bits(crit, name, "crit") << 4) |
      (bits(fumble, name, "fumble") << 6);
    const named = lines(flags, name, "flags", withFlags) + lines(targetFlags, name, "targetFlags", withFlags);
    return [
      whole(natural, name, "natural"),
      whole(escalationDie, name, "escalationDie"),
      whole(critRange, name, "critRange"),
      switches,
      named || undefined,
    ];
  } catch (error) {
    throw unreadable(name, error);
  }
}

function whole(value: unknown, name: string, key: string): number {
  if (typeof value === "number" && (value | 0) === value) return value;
  if (value === undefined || value === null) return Number.NaN;
  throw invalidOption(`\`${name}.${key}\` must be a whole number of 32 bits`);
}

/** "Known", and then the value. */
function bits(value: unknown, name: string, key: string): number {
  if (typeof value === "boolean") return value ? 3 : 1;
  if (value === undefined || value === null) return 0;
  throw invalidOption(`\`${name}.${key}\` must be a boolean`);
}

function lines(flags: unknown, name: string, key: "flags" | "targetFlags", isRead: boolean): string {
  if (flags === undefined || flags === null) return "";
  if (typeof flags !== "object") throw invalidOption(`\`${name}.${key}\` must be an object of booleans`);
  if (!isRead) return "";
  const copy = plain(flags, `${name}.${key}`);
  let text = "";
  for (const [flag, value] of Array.isArray(copy) ? new Map(copy) : Object.entries(copy)) {
    if (bits(value, name, `${key}.${flag}`) === 0) continue;
    // To the core, a line end in a name is a space anyway.
    text += `${(key === "flags" ? 0 : 2) + Number(value)}${`${flag}`.replaceAll("\n", " ")}\n`;
  }
  return text;
}
