// What fvtt-types, which describes Foundry 13, doesn't know: this module, the 13th Age system and Foundry 14.
import type { Flags } from "./flags.js";
import type { Settings } from "./settings.js";

type OwnSettings = { [Key in keyof Settings as `dicewright.${Key}`]: Settings[Key] };

declare module "fvtt-types/configuration" {
  interface ModuleConfig {
    dicewright: { api: object };
  }

  interface SourceConfig {
    Actor: { character: object; npc: object };
  }

  interface FlagConfig {
    ChatMessage: {
      dicewright: Flags;
      archmage: { actor?: string | false; item?: string; targets?: string[] };
    };
  }

  interface SettingConfig extends OwnSettings {
    "archmage.optionalBaseCritRange": boolean;
    /** Foundry 14's name for `core.rollMode`. */
    "core.messageMode": string;
  }
}

declare global {
  interface ReadyGame {
    archmage?: { ArchmageUtility?: { getEscalation?(): unknown } };
  }
}
