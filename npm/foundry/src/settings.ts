import type { Dialect } from "dicewright";
import { isArchmage, MODULE_ID } from "./host.js";
import { keyOf } from "./words.js";

export interface Settings {
  /** Whether rows with no tag are lit by their words. */
  readProse: boolean;
  /** Whether a tag is offered for a trigger that was just typed. */
  suggestTags: boolean;
  /** How `/dw` reads a notation. */
  dialect: Dialect | "auto";
  /** The texts that a tag was offered for, oldest first. */
  askedTexts: string[];
}

const DIALECTS = ["auto", "foundry", "standard", "roll20"] as const;

export function registerSettings(): void {
  const { settings } = game;
  const words = (key: Exclude<keyof Settings, "askedTexts">) => ({
    name: keyOf(`settings.${key}.name`),
    hint: keyOf(`settings.${key}.hint`),
  });
  const toggle = { config: isArchmage(), type: Boolean, default: true };
  const choices = Object.fromEntries(DIALECTS.map((dialect) => [dialect, keyOf(`settings.dialect.${dialect}`)]));

  settings.register(MODULE_ID, "readProse", { ...words("readProse"), ...toggle, scope: "world", requiresReload: true });
  settings.register(MODULE_ID, "suggestTags", { ...words("suggestTags"), ...toggle, scope: "client" });
  settings.register(MODULE_ID, "dialect", {
    ...words("dialect"),
    scope: "world",
    config: true,
    type: String,
    choices,
    default: "auto",
  });
  settings.register(MODULE_ID, "askedTexts", { scope: "client", config: false, type: Array, default: [] });
}

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return game.settings.get(MODULE_ID, key) as Settings[Key];
}
