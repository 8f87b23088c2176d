import { say } from "../words.js";
import type { Attack } from "./attacks.js";
import type { RowTrigger, Verdict } from "./trigger.js";

const MAX_ATTACKS = 4;

/** Why a row has its outcome, what was unknown and where its tag came from, as lines of plain text. */
export function tooltipOf(trigger: RowTrigger, { outcome, reasons }: Verdict): string {
  const lines = [say(`outcome.${outcome}`)];
  for (const { attack, alternatives } of reasons.slice(0, MAX_ATTACKS)) {
    // A row that is ruled out is explained by what failed. One alternative is enough for a full row.
    const flags = (outcome === "full" ? alternatives.slice(0, 1) : alternatives)
      .flatMap(({ flags }) => flags)
      .filter((flag) => outcome !== "none" || flag.outcome === "none");
    const findings = flags.map(({ outcome, description }) => `  ${say(`flag.${outcome}`, { description })}`);
    lines.push(heading(attack), ...new Set(findings));
  }
  if (reasons.length > MAX_ATTACKS) lines.push("…");
  if (outcome === "partial") lines.push(...trigger.unread.map((text) => say("unread", { text })));
  return [...lines, say(`source.${trigger.source}`, { tag: trigger.tag })].join("\n");
}

function heading({ state: { natural }, isAutomatic, target }: Attack): string {
  const roll = isAutomatic ? say("attack.automatic") : say("attack.natural", { natural: natural ?? "?" });
  if (!target) return say("attack.untargeted", { roll });
  return target.name ? say("attack.against", { roll, name: target.name }) : roll;
}
