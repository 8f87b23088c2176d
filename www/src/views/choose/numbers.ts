// The steps that are made of numbers: scores, and ranks in skills.
import { formatNumber } from "dicewright/view";
import { html } from "lit";
import { numberField } from "../../ui/fields.js";
import { matches, signed } from "../../ui/format.js";
import { Listing } from "../../ui/listing.js";
import { type Contents, currentBuild, type Summary, setChoices } from "./session.js";

const listing = new Listing(48);

export function scoresStep({ stats }: Contents, { values }: Summary) {
  const { baseStats = {} } = currentBuild().choices;
  const score = ({ key, name }: Contents["stats"][number]) => {
    const set = (base: number | null) => setChoices({ baseStats: withNumber(baseStats, key, base) });
    const [final, modifier] = [values.stats[key], values.statMods[key]];
    return html`<div class="number">
      ${numberField(name, baseStats[key], set, [0, 99])}
      <small>${final == null || modifier == null ? "unknown" : `${formatNumber(final)} (${signed(modifier)})`}</small>
    </div>`;
  };
  return html`
    <p class="note">Enter each score as you rolled or bought it, with any increases from levels. Race and the rest are added for you.</p>
    <div class="numbers">${stats.map(score)}</div>
  `;
}

export function skillsStep({ skills }: Contents, { values }: Summary) {
  const { skills: ranks = {} } = currentBuild().choices;
  const isClassSkill = (key: string) => values.classSkills.includes(key);
  const found = skills
    .filter(({ name }) => matches(name, listing.search))
    .sort((a, b) => +isClassSkill(b.key) - +isClassSkill(a.key) || a.name.localeCompare(b.name));
  const skill = ({ key, name }: Contents["skills"][number]) => {
    const set = (count: number | null) => setChoices({ skills: withNumber(ranks, key, count) });
    const total = values.allSkills[key];
    return html`<div class="number">
      ${numberField(name, ranks[key], set, [0, 99], { step: 0.5, placeholder: "0" })}
      <small>${total == null ? "unknown" : signed(total)}${isClassSkill(key) ? " · class skill" : ""}</small>
    </div>`;
  };
  return html`
    ${listing.box("Search the skills")}
    <div class="numbers">${found.slice(0, listing.limit).map(skill)}</div>
    ${listing.more(found.length)}
  `;
}

function withNumber(numbers: Record<string, number>, key: string, value: number | null): Record<string, number> {
  const { [key]: _replaced, ...others } = numbers;
  return value === null ? others : { ...numbers, [key]: value };
}
