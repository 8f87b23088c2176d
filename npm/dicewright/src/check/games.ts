/// <reference path="./text.d.ts" />
import apocalypse from "../../../../rulesets/games/apocalypse.check" with { type: "text" };
import blades from "../../../../rulesets/games/blades.check" with { type: "text" };
import cthulhu7e from "../../../../rulesets/games/cthulhu7e.check" with { type: "text" };
import daggerheart from "../../../../rulesets/games/daggerheart.check" with { type: "text" };
import dnd5eAttack from "../../../../rulesets/games/dnd5eAttack.check" with { type: "text" };
import genesys from "../../../../rulesets/games/genesys.check" with { type: "text" };
import gurps from "../../../../rulesets/games/gurps.check" with { type: "text" };
import ironsworn from "../../../../rulesets/games/ironsworn.check" with { type: "text" };
import pathfinder2e from "../../../../rulesets/games/pathfinder2e.check" with { type: "text" };
import savageWorlds from "../../../../rulesets/games/savageWorlds.check" with { type: "text" };
import shadowrun5e from "../../../../rulesets/games/shadowrun5e.check" with { type: "text" };
import thirteenthAge from "../../../../rulesets/games/thirteenthAge.check" with { type: "text" };
import vampire5e from "../../../../rulesets/games/vampire5e.check" with { type: "text" };
import yearZero from "../../../../rulesets/games/yearZero.check" with { type: "text" };

/** The core rolls of fourteen games. Like any check, each is a text. */
export const games = {
  dnd5eAttack,
  pathfinder2e,
  thirteenthAge,
  cthulhu7e,
  savageWorlds,
  vampire5e,
  shadowrun5e,
  blades,
  daggerheart,
  gurps,
  yearZero,
  genesys,
  apocalypse,
  ironsworn,
} as const;
