import type { DieResult, RollPart, RollResult } from "dicewright";

/** A result's parts, one on each line, with their text, their total and their dice. */
export function drawTree({ notation, parts }: RollResult): string[] {
  const draw = (part: RollPart, lead: string, indent: string): string[] => {
    const text = notation.slice(part.start, part.end).replace(/\s+/g, " ");
    const label = part.label === undefined ? "" : ` [${part.label}]`;
    const shown = "rolls" in part ? part.rolls.filter((die) => !die.modifiers.includes("meta")) : [];
    const dice = shown.length ? `  ${shown.map(describe).join(", ")}` : "";
    const value = part.type === "literal" ? "" : ` = ${part.total}`;
    const below = branches(part).flatMap(([sign, child], index, all) => {
      const [fork, stem] = index === all.length - 1 ? ["└─ ", "   "] : ["├─ ", "│  "];
      return draw(child, indent + fork + sign, indent + stem);
    });
    return [lead + text + label + value + dice, ...below];
  };
  return draw(parts, "", "");
}

/** A part's children, each with the word before it. A chain of arithmetic is one list, however long. */
function branches(part: RollPart): [string, RollPart][] {
  switch (part.type) {
    case "binaryOp": {
      const chain: [string, RollPart][] = [];
      const adds = ({ operator }: { operator: string }) => operator === "+" || operator === "-";
      let left: RollPart = part;
      for (; left.type === "binaryOp" && adds(left) === adds(part); left = left.left) {
        chain.push([`${left.operator} `, left.right]);
      }
      return [["", left], ...chain.reverse()];
    }
    case "grouped":
      return [["", part.inner]];
    case "unaryOp":
      return [["", part.operand]];
    case "functionCall":
      return part.args.map((arg) => ["", arg]);
    case "group":
      return part.parts.map((member, index) => [part.keptIndices?.includes(index) === false ? "dropped " : "", member]);
    case "versus":
      return [
        ["", part.roll],
        ["vs ", part.dc],
      ];
    default:
      return "target" in part ? [["", part.target]] : [];
  }
}

function describe({ result, modifiers }: DieResult): string {
  const notes = modifiers.filter((modifier) => modifier !== "kept" && modifier !== "dc");
  return notes.length ? `${result} (${notes.join(" ")})` : `${result}`;
}
