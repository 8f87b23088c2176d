import { evaluate, readTrigger } from "dicewright";
import { markedDie } from "../../dice/die.js";
import { state, update, watch } from "../../state/store.js";
import { numberField } from "../../ui/bound.js";
import { button, field, select } from "../../ui/controls.js";
import { classes, fill, h, refill } from "../../ui/dom.js";
import { ATTACK, attackAt, totalAt } from "./attack.js";
import { readCard } from "./card.js";

const MAX_CONDITIONS = 24;

/** The d20, and all else that a row may ask about. */
export function attackPanel(): HTMLElement {
  const facts = h("div", { class: "fields" });
  watch(["card", "locale", "shield", "conditions"], () =>
    refill(
      facts,
      factField("Shield", state.shield, (shield) => update({ shield })),
      conditionTags().map(conditionField),
    ),
  );
  return h(
    "section",
    { class: "panel", "aria-label": "The attack" },
    d20(),
    h(
      "div",
      { class: "fields pairs" },
      numberField("Natural roll", "natural", 1, 20),
      numberField("Attack bonus", "bonus", -99, 99),
      numberField("Defence", "defence", 0, 99),
      numberField("Escalation die", "escalation", 0, 99),
    ),
    facts,
    h(
      "p",
      { class: "note" },
      "The total adds the bonus and the escalation die. A row that needs something unknown lights as “maybe”.",
    ),
  );
}

function d20(): HTMLElement {
  const shown = h("div", { class: "attack-roll", "aria-live": "polite" });
  watch(ATTACK, () => {
    const { natural, defence } = state;
    const { hit } = attackAt(natural);
    const face = String(natural ?? "?");
    const die = markedDie(20, face, natural === 20 ? ["critical"] : natural === 1 ? ["fumble"] : [], {
      role: "img",
      "aria-label": `Natural ${face}`,
    });
    const sum =
      natural !== null && h("p", {}, h("b", {}, String(totalAt(natural))), defence !== null && ` vs ${defence}`);
    const verdict =
      hit !== undefined && h("span", { class: classes("pill", hit ? "good" : "bad") }, hit ? "Hit" : "Miss");
    fill(shown, die, h("div", {}, sum, verdict)).classList.remove("thrown");
  });
  const roll = () => {
    update({ natural: evaluate("1d20").total });
    shown.classList.add("thrown");
  };
  return h("div", { class: "felt spread attack" }, shown, button("Roll the d20", roll, { class: "button primary" }));
}

/** The conditions that the card's rows ask about, as tags name them. */
function conditionTags(): string[] {
  const tags = readCard().rows.flatMap(({ text }) => {
    const { flags, targetFlags } = readTrigger(text, { locale: state.locale });
    return [...flags, ...targetFlags.map((name) => `>${name}`)];
  });
  return [...new Set(tags)].slice(0, MAX_CONDITIONS);
}

function conditionField(tag: string): HTMLElement {
  const known = new Map(Object.entries(state.conditions));
  const label = tag.startsWith(">") ? `Target ${tag.slice(1)}` : `Attacker ${tag}`;
  return factField(label, known.get(tag) ?? null, (holds) => {
    if (holds === null) known.delete(tag);
    else known.set(tag, holds);
    update({ conditions: Object.fromEntries(known) });
  });
}

function factField(label: string, holds: boolean | null, set: (holds: boolean | null) => void): HTMLElement {
  const answers = [
    ["null", "Unknown"],
    ["true", "Yes"],
    ["false", "No"],
  ] as const;
  return field(
    label,
    select(answers, String(holds), (answer) => set(JSON.parse(answer)), { "data-key": label }),
  );
}
