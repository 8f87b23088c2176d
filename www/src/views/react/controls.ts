import { evaluate, readTrigger } from "dicewright";
import { formatNumber } from "dicewright/view";
import { html, nothing } from "lit";
import { RANGES } from "../../state/schema.js";
import { edit, state } from "../../state/store.js";
import { d20 } from "../../triggers/d20.js";
import { button } from "../../ui/controls.js";
import { numberField, selectField, switchField } from "../../ui/fields.js";
import { attackAt } from "./attack.js";
import { readCard } from "./card.js";

const MAX_FACTS = 24;
const ANSWERS = [
  [null, "Unknown"],
  [true, "Yes"],
  [false, "No"],
] as const;

/** The d20, with its total and whether it hits. */
export function attackTray() {
  const { natural, defence, isThrown } = state;
  const { total, hit } = attackAt(natural);
  const roll = () => edit({ natural: evaluate("1d20").total, isThrown: true });
  return html`<section class="felt spread attack" aria-label="The d20">
    <div class="attack-roll" aria-live="polite">
      ${d20(natural)}
      <div>
        <p><b>${total === undefined ? "?" : formatNumber(total)}</b> vs ${defence ?? "?"}</p>
        ${hit === undefined ? nothing : html`<span class="pill ${hit ? "good" : "bad"}">${hit ? "Hit" : "Miss"}</span>`}
        ${natural === null || isThrown ? nothing : html`<small class="by-hand">Set by hand</small>`}
      </div>
    </div>
    ${button("Roll the d20", roll, { look: "button primary" })}
  </section>`;
}

/** All that a row may ask about. */
export function attackPanel() {
  const { conditions, numbers } = askedFacts();
  const number = (label: string, key: "bonus" | "defence" | "escalation") =>
    numberField(label, state[key], (value) => edit({ [key]: value }), RANGES[key]);
  return html`<section class="panel facts" aria-label="The attack">
    <div class="fields pairs">
      ${numberField("Natural roll", state.natural, (natural) => edit({ natural, isThrown: false }), RANGES.natural)}
      ${number("Attack bonus", "bonus")} ${number("Defence", "defence")} ${number("Escalation die", "escalation")}
    </div>
    ${switchField("Add the escalation die to the attack", state.addsEscalation, (addsEscalation) => edit({ addsEscalation }))}
    <div class="fields">
      ${selectField("Shield", ANSWERS, state.shield, (shield) => edit({ shield }))}
      ${conditions.map(conditionField)} ${numbers.map(namedNumberField)}
    </div>
    <p class="note">
      Heroes add the escalation die, and most monsters don’t. What is left blank is unknown, and a row that needs it
      lights as “maybe”.
    </p>
  </section>`;
}

/** The conditions and numbers that the card's rows ask about. */
function askedFacts() {
  const read = readCard().rows.map(({ text }) => readTrigger(text, { locale: state.locale }));
  const tags = (own: string[] = [], targets: string[] = []) => [...own, ...targets.map((name) => `>${name}`)];
  const distinct = (all: string[]) => [...new Set(all)].slice(0, MAX_FACTS);
  return {
    conditions: distinct(read.flatMap(({ flags, targetFlags }) => tags(flags, targetFlags))),
    numbers: distinct(read.flatMap(({ values, targetValues }) => tags(values, targetValues))),
  };
}

function conditionField(tag: string) {
  const set = (holds: boolean | null) => edit({ conditions: withFact(state.conditions, tag, holds) });
  return selectField(labelOf(tag, ""), ANSWERS, factOf(state.conditions, tag), set);
}

function namedNumberField(tag: string) {
  const set = (value: number | null) => edit({ numbers: withFact(state.numbers, tag, value) });
  return numberField(labelOf(tag, "’s"), factOf(state.numbers, tag), set, [-999, 999]);
}

function labelOf(tag: string, suffix: string): string {
  return tag.startsWith(">") ? `Target${suffix} ${tag.slice(1)}` : `Attacker${suffix} ${tag}`;
}

function factOf<Value>(facts: Record<string, Value>, tag: string): Value | null {
  return new Map(Object.entries(facts)).get(tag) ?? null;
}

function withFact<Value>(facts: Record<string, Value>, tag: string, value: Value | null): Record<string, Value> {
  const others = Object.entries(facts).filter(([other]) => other !== tag);
  return Object.fromEntries(value === null ? others : [...others, [tag, value]]);
}
