import type { Dialect } from "dicewright";
import { host, isArchmage, MODULE_ID, settingOf } from "./host.js";
import { keyOf } from "./words.js";

interface Settings {
  /** Whether rows with no tag are lit by their words. */
  readProse: boolean;
  /** Whether a tag is offered for a trigger that was just typed. */
  suggestTags: boolean;
  /** How `/dw` reads a notation. */
  dialect: Dialect | "auto";
  /** The texts that a tag was offered for, oldest first. */
  askedTexts: string[];
}

const DEFAULTS: Settings = { readProse: true, suggestTags: true, dialect: "auto", askedTexts: [] };

export function registerSettings(): void {
  const register = (key: keyof Settings, definition: object) =>
    host.game.settings.register(MODULE_ID, key, { default: DEFAULTS[key], ...definition });
  const shown = (key: Exclude<keyof Settings, "askedTexts">, definition: object) =>
    register(key, { name: keyOf(`settings.${key}.name`), hint: keyOf(`settings.${key}.hint`), ...definition });

  shown("readProse", { scope: "world", config: isArchmage(), type: Boolean, requiresReload: true });
  shown("suggestTags", { scope: "client", config: isArchmage(), type: Boolean });
  const dialects = ["auto", "foundry", "standard", "roll20"] as const;
  const choices = Object.fromEntries(dialects.map((dialect) => [dialect, keyOf(`settings.dialect.${dialect}`)]));
  shown("dialect", { scope: "world", config: true, type: String, choices });
  register("askedTexts", { scope: "client", config: false, type: Array });
}

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return (settingOf(MODULE_ID, key) ?? DEFAULTS[key]) as Settings[Key];
}

export function saveSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<unknown> {
  return host.game.settings.set(MODULE_ID, key, value);
}
