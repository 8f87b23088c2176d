// Reads Foundry's documents and settings, whose shape depends on the game system and on Foundry's version.

/** The module's id, which is also the scope of its flags and settings. */
export const MODULE_ID = "dicewright";

export type Speaker = ChatMessage.SpeakerData;

export type Compendium = foundry.documents.collections.CompendiumCollection.Any;

/** New-style windows pass their hooks an element, and old-style ones a jQuery list. */
export type Rendered = HTMLElement | JQuery;

/** Whether the world plays 13th Age. */
export function isArchmage(): boolean {
  return game.system.id === "archmage";
}

/** The value under a dotted path of a document, through getters too. */
export function property(data: unknown, path: string): unknown {
  return path.split(".").reduce((found, key) => (found as Record<string, unknown> | null | undefined)?.[key], data);
}

/** A number of a document, which a sheet may have saved as text. */
export function numberAt(data: unknown, path: string): number | undefined {
  const value = property(data, path);
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : undefined;
}

/** The document of a UUID, if it is at hand. */
export function documentOf<Document>(uuid: string | false | undefined): Document | undefined {
  try {
    return ((uuid && fromUuidSync(uuid)) || undefined) as Document | undefined;
  } catch {
    // It lies inside a compendium that is not loaded.
    return undefined;
  }
}

/** Whether this user may not see a message's rolls. Foundry 13 says so only of one with `rolls`, and a card has none. */
export function isHidden({ isContentVisible, blind, whisper }: ChatMessage): boolean {
  return !isContentVisible || (blind && whisper.length > 0 && !whisper.includes(game.user.id));
}

/** Posts a message in the user's current roll mode. Foundry 14 renamed the setting, its values and the function. */
export async function postInCurrentMode(data: ChatMessage.CreateData): Promise<void> {
  const { applyMode } = ChatMessage as { applyMode?(data: ChatMessage.CreateData, mode: string): typeof data };
  await ChatMessage.create(
    applyMode
      ? applyMode.call(ChatMessage, data, game.settings.get("core", "messageMode"))
      : ChatMessage.applyRollMode(data, game.settings.get("core", "rollMode")),
  );
}
