import type { RollResult } from "dicewright";
import { type DieView, type PartView, viewRoll } from "dicewright/view";

/** A result's parts, one on each line, with their text, their total and their dice. */
export function drawTree(result: RollResult): string[] {
  return draw(viewRoll(result, { locale: "en" }).root, "", "");
}

function draw(part: PartView, lead: string, indent: string): string[] {
  const line = [
    lead,
    part.dropped && "dropped ",
    part.operator && `${part.operator} `,
    part.text.replace(/\s+/g, " "),
    part.label !== undefined && ` [${part.label}]`,
    part.type !== "literal" && ` = ${part.total}`,
    part.dice.length > 0 && `  ${part.dice.map(describe).join(", ")}`,
  ];
  const below = part.children.flatMap((child, index) => {
    const [fork, stem] = index === part.children.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
    return draw(child, indent + fork, indent + stem);
  });
  return [line.filter(Boolean).join(""), ...below];
}

function describe({ value, marks }: DieView): string {
  // Every highest and lowest face has one of these two, which would crowd the line.
  const notes = marks.filter((mark) => mark !== "critical" && mark !== "fumble");
  return notes.length > 0 ? `${value} (${notes.join(" ")})` : `${value}`;
}
