// One turn through all three entry points: the catalog builds a hero, a sheet gives their bonus, and a roll fires a row.
import { evaluate, type RollResult, triggerState } from "dicewright";
import initCatalog, { type Choices } from "dicewright/catalog";
import initSheet, { type Attributes, Sheet } from "dicewright/sheet";
import { html } from "lit";
import rules from "../../../campaign/attack.rules?raw";
import { SAMPLE_BUILD } from "../../../campaign/hero.js";
import { loadSample } from "../../../campaign/sample.js";
import { attempt } from "../../../lib/outcome.js";
import { edit, state } from "../../../state/store.js";
import { litRows } from "../../../triggers/rows.js";
import { button, chip } from "../../../ui/controls.js";
import { switchField } from "../../../ui/fields.js";
import { signed } from "../../../ui/format.js";
import { memo } from "../../../ui/memo.js";
import { problem } from "../../../ui/problems.js";
import { redraw, reveal } from "../../../ui/redraw.js";
import type { Stages } from "./steps.js";
import { weaponsOf } from "./weapons.js";

const ARMOUR_CLASS = 15;

export const prepare = () => Promise.all([initCatalog(), initSheet()]);

const campaign = memo(loadSample);
const armoury = memo((choices: Choices) => attempt(() => weaponsOf(campaign(undefined), choices)));

/** The sheet of an attack, and its roll once that is made. Any change to the attack starts it afresh. */
const attackWith = memo(([, attributes]: [string, Attributes]): { sheet: Sheet; roll?: RollResult } => {
  const sheet = new Sheet(rules, attributes);
  sheet.open();
  return { sheet };
});

let isFlanking = false;

export function stages(): Stages {
  // The visitor's own character plays if they are of this campaign.
  const { choices } = state.build?.campaigns.length === 0 ? state.build : SAMPLE_BUILD;
  const { value: weapons = [], error } = armoury(choices);
  const weapon = weapons.find(({ name }) => name === state.weapon) ?? weapons[0];
  if (!weapon) return { Choose: error && problem(error), Derive: "", Roll: "", React: "" };

  const attack = attackWith([weapon.name, { ...weapon.attributes, flanking: Number(isFlanking) }]);
  const { sheet, roll } = attack;
  // Before the roll nothing is known, so any row may fire.
  const outcome = roll ? triggerState(roll, { defense: ARMOUR_CLASS }) : {};
  const part = (name: string) => Number(sheet.get(name));
  const parts = [
    [part("base_attack"), "base"],
    [part("ability"), weapon.attributes.ranged ? "Dexterity" : "Strength"],
    [part("training"), weapon.attributes.favourite ? "favourite" : "untrained"],
    [part("position"), "flanking"],
  ] as const;
  const flank = (isOn: boolean) => {
    isFlanking = isOn;
    redraw();
  };
  const strike = () => {
    attack.roll = evaluate("1d20 + @attack", { context: sheet });
    redraw();
    reveal(".turn > :last-child");
  };
  return {
    Choose: html`<div class="chips">${weapons.map(({ name }) => chip(name, () => edit({ weapon: name }), name === weapon.name))}</div>`,
    Derive: html`
      <p class="skill" aria-live="polite"><b>${signed(part("attack"))}</b> <span>to hit, for ${choices.name || "your character"}</span></p>
      <p class="note">${parts.flatMap(([value, name]) => (value ? `${signed(value)}\u00a0${name}` : [])).join(", ")}</p>
      ${switchField("Flanking", isFlanking, flank)}
    `,
    Roll: html`
      ${roll && html`<dw-roll compact .result=${roll}></dw-roll>`}
      <p class="note" aria-live="polite">
        ${roll ? html`<b>${outcome.hit ? "That hits" : "That misses"}</b>` : "Against"} a bog knight’s armour class of ${ARMOUR_CLASS}.
      </p>
      ${button(`Attack with the ${weapon.name.toLowerCase()}`, strike, { look: "button primary" })}
    `,
    React: litRows(weapon.rows, outcome),
  };
}
