import { formatNumber } from "dicewright/view";
import { html, nothing } from "lit";
import { edit, state } from "../../state/store.js";
import { button } from "../../ui/controls.js";
import { reveal } from "../../ui/redraw.js";
import { campaignNames, campaignStep } from "./campaigns.js";
import { scoresStep, skillsStep } from "./numbers.js";
import { poolStep } from "./pool.js";
import type { Contents, Summary } from "./session.js";
import { CAMPAIGN_STEP } from "./sources.js";

interface Stop {
  id: string;
  title: string;
  left: number;
  note?: string;
  draw(): unknown;
}

/** The step that was shown for want of one in the state. It stays after its last pick, until the visitor moves on. */
let suggested: string | undefined;

/** The steps in their order, and the one that the visitor is at. Without a character, there is only the campaign. */
export function builderPanel(made?: { contents: Contents; summary: Summary }) {
  const campaign: Stop = { id: CAMPAIGN_STEP, title: "Campaign", left: 0, note: campaignNames(), draw: campaignStep };
  const stops = [campaign, ...(made ? stopsOf(made.contents, made.summary) : [])];
  const named = (id?: string) => stops.find((stop) => stop.id === id);
  const current = named(state.step) ?? named(suggested) ?? stops.find(({ left }) => left !== 0) ?? stops[1] ?? campaign;
  suggested = made && current.id;
  const later = stops.slice(stops.indexOf(current) + 1);
  const next = later.find(({ id, left }) => left !== 0 || id === "stat") ?? later[0];
  const go = ({ id }: Stop) => {
    edit({ step: id });
    reveal(".step > header");
  };
  const tab = (stop: Stop) => {
    const badge = stop.left ? html` <b class=${stop.left < 0 ? "over" : ""}>${formatNumber(stop.left)}</b>` : nothing;
    return button(html`${stop.title}${badge}`, () => go(stop), { look: "chip", isPressed: stop === current });
  };
  return html`<section class="panel step" aria-label="Builder">
    <div class="chips steps" role="group" aria-label="Steps">${stops.map(tab)}</div>
    <header>
      <h2 tabindex="-1">${current.title} <small>${current.note ?? remaining(current.left)}</small></h2>
      ${next && button(`Next: ${next.title}`, () => go(next), { look: current.left ? "button" : "button primary" })}
    </header>
    ${current.draw()}
  </section>`;
}

function stopsOf(contents: Contents, summary: Summary): Stop[] {
  return summary.steps.map((step) => ({
    ...step,
    draw() {
      if (step.slot.kind === "stat") return scoresStep(contents, summary);
      return step.slot.kind === "skill" ? skillsStep(contents, summary) : poolStep(step);
    },
  }));
}

function remaining(left: number): string {
  return left === 0 ? "" : `${formatNumber(Math.abs(left))} ${left > 0 ? "left" : "too many"}`;
}
