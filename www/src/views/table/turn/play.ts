// One turn through all three entry points: the catalog offers weapons, the sheet gives a skill, and a roll fires a row.
import { matchTrigger } from "dicewright";
import initCatalog from "dicewright/catalog";
import initSheet from "dicewright/sheet";
import { rollAgainst, type SuccessRoll, successRoll } from "../../../character/success-roll.js";
import { state, update, watch } from "../../../state/store.js";
import { triggerRow } from "../../../triggers/row.js";
import { button, toggle } from "../../../ui/controls.js";
import { fill, h, refill } from "../../../ui/dom.js";
import { skillNamed, skillStage } from "./skill.js";
import type { Steps } from "./steps.js";
import { knownWeapons, TOKEN, type Weapon } from "./weapons.js";

export async function play(steps: Steps): Promise<void> {
  await Promise.all([initCatalog(), initSheet()]);
  if (!steps.choose.isConnected) return;
  const weapons = knownWeapons();
  const tray = h("div", { class: "felt", "aria-live": "polite" });

  watch(["weapon", "character"], () => {
    const weapon = weapons.find(({ name }) => name === state.weapon) ?? weapons[0];
    if (!weapon) return;
    const chips = weapons.map(({ name }) =>
      toggle(name, name === weapon.name, () => update({ weapon: name }), { "data-key": name }),
    );
    refill(steps.choose, h("div", { class: "chips" }, chips), h("code", { class: "note" }, TOKEN));
    refill(steps.derive, skillStage(weapon.name));

    const skill = skillNamed(weapon.name);
    const attack = () => {
      const roll = rollAgainst(skill?.level ?? 0);
      fill(tray, successRoll(roll));
      fill(steps.react, rows(weapon, roll));
    };
    fill(tray, skill ? `3d6 against ${skill.level}` : "Learn the skill first");
    fill(
      steps.roll,
      tray,
      button(`Attack with the ${weapon.name.toLowerCase()}`, attack, { class: "button primary", disabled: !skill }),
    );
    fill(steps.react, rows(weapon));
  });
}

/** Before the roll nothing is known, so any row may fire. */
function rows(weapon: Weapon, roll?: SuccessRoll): HTMLElement {
  const attack = roll ? { natural: roll.total, hit: roll.degree >= 2 } : {};
  return h(
    "ul",
    { class: "triggers" },
    weapon.rows.map((text) => triggerRow(text, matchTrigger(text, attack))),
  );
}
