import type { Dialect } from "dicewright";
import { html } from "lit";
import { rollNotation } from "../../dice/rolling.js";
import { withVariables } from "../../dice/variables.js";
import { attempt } from "../../lib/outcome.js";
import { edit, open, state } from "../../state/store.js";
import { chip, panel } from "../../ui/controls.js";

type Example = [
  name: string,
  notation: string,
  needs?: { dialect?: Dialect; variables?: Record<string, string | number> },
];

const EXAMPLES: Record<string, Example[]> = {
  "D&D": [
    ["Advantage", "2d20kh1 + @str + @prof", { variables: { str: 4, prof: 3 } }],
    ["Six ability scores", "6x 4d6kh3"],
    ["Flaming greatsword", "(2d6ro<3 + 4)[slashing] + 2d6[fire]"],
    ["Fireball, saved", "floor(8d6 / 2)"],
  ],
  Pathfinder: [
    ["Strike", "1d20 + 11 vs 21"],
    ["Deadly critical", "(2d8 + 4) * 2 + 1d10[deadly]"],
  ],
  Others: [
    ["Wild die", "{1d8!, 1d6!}kh1"],
    ["Dice pool", "7d10!>=10>=8f1"],
    ["Fate", "4dF + 2"],
    ["One of each", "1d4 + 1d6 + 1d8 + 1d10 + 1d12 + 1d20"],
  ],
  Foundry: [
    [
      "Martial arts",
      "1@scale.monk.die + @abilities.dex.mod",
      { dialect: "foundry", variables: { "scale.monk.die": "d8", "abilities.dex.mod": 4 } },
    ],
    ["Exploding successes", "6d10x10cs>=8", { dialect: "foundry" }],
  ],
  Roll20: [
    [
      "Macro with queries",
      "Attack [[?{Roll|Normal,1d20|Advantage,2d20kh1} + @{str}]] Damage [[1d8 + ?{Bonus|0}]]",
      { dialect: "roll20", variables: { str: 4 } },
    ],
    ["Matching sets", "8d6mt", { dialect: "roll20" }],
  ],
};

export function examplesPanel() {
  const groups = Object.entries(EXAMPLES).map(
    ([game, examples]) =>
      html`<dt>${game}</dt><dd class="chips">${examples.map((one) => chip(one[0], () => take(one)))}</dd>`,
  );
  return panel("Examples", undefined, html`<dl class="examples">${groups}</dl>`);
}

/** An example uses the visitor's own variables, and adds only those that they lack. */
function take([, notation, { dialect = "standard", variables = {} } = {}]: Example): void {
  open({ notation, dialect, answers: {} });
  const merged = attempt(() => withVariables(state.variables, variables)).value;
  if (merged === undefined) return;
  edit({ variables: merged });
  rollNotation();
}
