import type { Roll } from "../../state/schema.js";
import { update } from "../../state/store.js";
import { button, panel } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

type Example = [name: string, notation: string, inputs?: Partial<Pick<Roll, "dialect" | "variables">>];

const GAMES: Record<string, Example[]> = {
  "D&D": [
    ["Advantage", "2d20kh1 + @str + @prof", { variables: "str = 4, prof = 3" }],
    ["Ability score", "4d6kh3"],
    ["Flaming greatsword", "(2d6ro<3 + 4)[slashing] + 2d6[fire]"],
    ["Fireball, saved", "floor(8d6 / 2)"],
  ],
  Pathfinder: [
    ["Strike", "1d20 + 11 vs 21"],
    ["Deadly critical", "(2d8 + 4) * 2 + 1d10[deadly]"],
  ],
  "Savage Worlds": [["Trait and wild die", "{1d8!, 1d6!}kh1"]],
  "Dice pools": [
    ["Shadowrun", "10d6>=5"],
    ["World of Darkness", "7d10!>=10>=8f1"],
    ["Blades in the Dark", "3d6kh1"],
  ],
  "Other games": [
    ["Fate", "4dF + 2"],
    ["Call of Cthulhu", "1d100"],
    ["One of each", "1d4 + 1d6 + 1d8 + 1d10 + 1d12 + 1d20"],
  ],
  Foundry: [
    [
      "Martial arts",
      "1@scale.monk.die + @abilities.dex.mod",
      { dialect: "foundry", variables: "scale.monk.die = d8, abilities.dex.mod = 4" },
    ],
    ["Exploding successes", "6d10x10cs>=8", { dialect: "foundry" }],
  ],
  Roll20: [
    [
      "Attack with queries",
      "?{Roll|Normal,1d20|Advantage,2d20kh1} + @{str} + ?{Bonus|0}",
      { dialect: "roll20", variables: "str = 4" },
    ],
    ["Matching sets", "8d6mt", { dialect: "roll20" }],
  ],
};

/** Examples by game. Picking one fills the inputs and calls `roll`. */
export function examplesPanel(roll: () => void): HTMLElement {
  const chip = ([name, notation, inputs]: Example) => {
    const take = () => {
      update({ notation, dialect: "standard", answers: {}, ...inputs });
      roll();
    };
    return button(name, take, { class: "chip", title: notation });
  };
  const games = Object.entries(GAMES).map(([game, examples]) => [
    h("dt", {}, game),
    h("dd", { class: "chips" }, examples.map(chip)),
  ]);
  return panel("Examples", undefined, h("dl", { class: "examples" }, games));
}
