// The part of Foundry VTT 13 and 14, and of the 13th Age system, that the module uses.
// What is optional here differs between versions, and every use of it has a fallback.
import type { FoundryRoll } from "dicewright";

/** The module's id, which is also the scope of its flags and settings. */
export const MODULE_ID = "dicewright";

export interface Speaker {
  actor?: string | null;
  token?: string | null;
}

export interface Item {
  name: string;
  type: string;
  system?: object;
  update(changes: Record<string, unknown>): Promise<unknown>;
}

export interface Actor {
  name: string;
  type: string;
  system?: object;
  statuses?: Iterable<string>;
  items?: Collection<Item>;
  getRollData?(): object;
}

export interface Token {
  name?: string;
  actor?: Actor | null;
  document?: { uuid?: string };
}

export interface Compendium {
  title?: string;
  documentName?: string;
  locked?: boolean;
  metadata?: { label?: string; packageType?: string };
  getDocuments(): Promise<(Actor | Item)[]>;
}

export interface ChatMessage {
  content?: string;
  isContentVisible?: boolean;
  flags?: {
    archmage?: { actor?: string | false; item?: string; targets?: string[] };
    [MODULE_ID]?: unknown;
  };
  updateSource(changes: object): void;
}

/** A window: a sheet has a document, and a compendium a collection. */
export interface Application<Document = unknown> {
  document?: Document;
  object?: Document;
  collection?: Compendium;
}

/** New-style windows pass their hooks an element, and old-style ones a jQuery list. */
export type Rendered = HTMLElement | ArrayLike<HTMLElement>;

export interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement) => unknown;
}

interface ChatCommand {
  rgx: RegExp;
  fn(command: string, match: RegExpMatchArray, chatData?: { speaker?: Speaker }): Promise<false>;
}

interface Collection<Value> {
  get(id: string): Value | undefined;
  values(): Iterable<Value>;
}

type Notify = (
  html: string,
  options?: { progress?: boolean; permanent?: boolean },
) => { update?(state: { pct: number; message: string }): void } | undefined;

interface Host {
  Hooks: Record<"on" | "once", (name: string, callback: (...args: never[]) => unknown) => void>;
  game: {
    system?: { id: string; version?: string };
    user?: { isGM?: boolean; character?: Actor | null; targets?: Iterable<Token> };
    actors?: Collection<Actor>;
    packs?: Collection<Compendium>;
    modules: { get(id: string): { api?: unknown } | undefined };
    settings: {
      register(scope: string, key: string, definition: object): void;
      get(scope: string, key: string): unknown;
      set(scope: string, key: string, value: unknown): Promise<unknown>;
    };
    i18n: { lang: string; localize(key: string): string; format(key: string, values: object): string };
    archmage?: { ArchmageUtility?: { getEscalation?(): unknown } };
  };
  ui: { notifications: Record<"info" | "warn" | "error", Notify> };
  canvas?: { tokens?: { get?(id: string): Token | undefined } };
  fromUuidSync?(uuid: string): unknown;
  Roll: { fromData(data: FoundryRoll): { toMessage(data: object): Promise<unknown> } };
  ChatMessage: {
    create(data: object): Promise<unknown>;
    getSpeaker(): Speaker;
    getSpeakerActor?(speaker: Speaker): Actor | null;
    applyMode?(data: object, mode: unknown): object | undefined;
    applyRollMode?(data: object, mode: unknown): object | undefined;
  };
  foundry: {
    utils?: { fromUuidSync?(uuid: string): unknown };
    applications: {
      api: { DialogV2: { wait(options: object): Promise<unknown> } };
      sidebar?: { tabs?: { ChatLog?: { CHAT_COMMANDS?: Record<string, ChatCommand> } } };
    };
  };
}

/** Foundry's globals. */
export const host = globalThis as unknown as Host;

/** Whether the world plays 13th Age. */
export function isArchmage(): boolean {
  return host.game.system?.id === "archmage";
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
  const find = host.foundry.utils?.fromUuidSync ?? host.fromUuidSync;
  try {
    return ((uuid && find?.(uuid)) || undefined) as Document | undefined;
  } catch {
    // It lies inside a compendium that is not loaded.
    return undefined;
  }
}

/** Any package's setting, or `undefined` if this version lacks it. */
export function settingOf(scope: string, key: string): unknown {
  try {
    return host.game.settings.get(scope, key);
  } catch {
    return undefined;
  }
}
