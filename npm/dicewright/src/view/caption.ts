import type { Comparison, RollPart } from "../dice/index.js";
import type { Speaker } from "./speaker.js";

const SIGNS: Record<string, string> = { "-": "−", "*": "×", "/": "÷", "**": "^", ">=": "≥", "<=": "≤", "!=": "≠" };

/** An operator as a book prints it. */
export function formatOperator(operator: string): string {
  return SIGNS[operator] ?? operator;
}

/** What a part is or does, in a few words. Arithmetic speaks for itself, and has none. */
export function captionOf(part: RollPart, text: string, speaker: Speaker): string {
  const words = (...pieces: (string | Comparison | false | undefined)[]) =>
    pieces
      .map((piece) =>
        typeof piece === "object" ? formatOperator(piece.operator) + speaker.number(piece.value) : piece,
      )
      .filter(Boolean)
      .join(" ");
  const thresholds = (mark: "critical" | "fumble", tests: (Comparison | "default")[]) =>
    tests.length > 0 && words(speaker.say(mark), ...tests.filter((test) => test !== "default"));

  switch (part.type) {
    case "literal":
    case "grouped":
    case "binaryOp":
    case "unaryOp":
    case "versus":
      return "";
    case "variable":
      return text;
    case "dice":
      return `${part.count}d${part.sides}`;
    case "listedDice":
      return `${part.count}d[${part.faces.join(",")}]`;
    case "fateDice":
      return `${part.count}dF`;
    case "coin":
      return `${part.count}dc`;
    case "functionCall":
      return part.name;
    case "group":
      return speaker.say("group");
    case "modifier":
      return part.specs.map(({ kind, selector, count }) => speaker.say(`${kind}${selector}`, { count })).join(", ");
    case "explode":
      return words(speaker.say(part.variant), part.once && speaker.say("once"), part.threshold);
    case "reroll":
      return words(
        speaker.say("reroll"),
        part.once && speaker.say("once"),
        part.condition,
        ...(part.otherConditions ?? []),
      );
    case "dieBound":
      return speaker.say(part.bound, { value: part.value });
    case "sort":
      return speaker.say(part.order);
    case "critThreshold":
      return words(thresholds("critical", part.successThresholds), thresholds("fumble", part.failThresholds));
    case "successCount":
      return words(
        speaker.say("count"),
        part.threshold,
        part.failThreshold && speaker.say("failing"),
        part.failThreshold,
      );
    case "tally":
      return words(speaker.say(part.rule), part.condition);
    case "margin":
      return words(speaker.say("margin"), part.threshold);
    case "match":
      return words(speaker.say("sets", { size: part.size }), part.condition);
  }
}
