// Draws the tree of a roll's parts under Foundry's own box. It is drawn on each client, for those who may see it.
import { type DieResult, type RollResult, subtotals } from "dicewright";
import { element } from "../dom.js";
import { storedOn } from "../flags.js";
import { say } from "../words.js";
import { chips, DEGREES } from "./chips.js";
import { type Branch, branchesOf, diceOf } from "./parts.js";

/** The class of a roll's box that was drawn with its parts. A box without it has been put in its place. */
export const EXPLAINED = "dicewright-explained";

const SIGNS: Record<string, string> = { "-": "−", "*": "×", "/": "÷" };
const MAX_TEXT_LENGTH = 80;

export function showBreakdown(message: ChatMessage, html: HTMLElement): void {
  const json = storedOn(message).result;
  if (json === undefined) return;
  html.querySelector(".dice-roll")?.classList.add(EXPLAINED);
  html.querySelector(".dicewright-roll")?.remove();
  if (json === null) return;
  if (message.isContentVisible === false) return;
  const result: RollResult = JSON.parse(json);
  // The 13th Age system's reroll replaces the drawn roll, and the parts then no longer explain it.
  const shownTotal = Number.parseFloat(html.querySelector(".dice-total")?.textContent ?? "");
  if (Math.abs(shownTotal - result.total) >= 1) return;

  const tree = element("ul", {}, line({ part: result.parts }, result.notation));
  const details = element("details", {}, element("summary", {}, say("roll.parts")), tree);
  const breakdown = element("div", { class: "dicewright-roll" }, findings(result), details);
  (html.querySelector(".message-content") ?? html).append(breakdown);
}

/** What the total alone doesn't say: the degree of success, counts, and the share of each label. */
function findings(result: RollResult): HTMLElement | false {
  const degree = result.degree === undefined ? undefined : DEGREES[result.degree];
  const shares = subtotals(result);
  const texts = [
    degree && say(degree),
    result.successes !== undefined && say("roll.successes", { count: result.successes }),
    !!result.failures && say("roll.failures", { count: result.failures }),
    ...(shares.length > 1 ? shares : []).map(({ label, total }) => `${number(total)} ${label ?? say("roll.other")}`),
  ];
  return chips(texts);
}

function line({ part, operator, isDropped }: Branch, notation: string): HTMLElement {
  const text = notation.slice(part.start, Math.min(part.end, part.start + MAX_TEXT_LENGTH));
  const cells = [
    operator && element("span", { class: "dicewright-operator" }, SIGNS[operator] ?? operator),
    element("code", {}, text, part.end - part.start > MAX_TEXT_LENGTH && "…"),
    part.label && element("span", { class: "dicewright-chip" }, part.label),
    element("b", {}, number(part.total)),
  ];
  const dice = diceOf(part);
  const faces = dice.length > 0 && element("div", { class: "dicewright-dice" }, dice.map(face));
  const branches = branchesOf(part).map((branch) => line(branch, notation));
  const head = element(branches.length ? "summary" : "div", { class: "dicewright-part" }, cells);
  const body = branches.length
    ? element("details", { open: true }, head, faces, element("ul", {}, branches))
    : [head, faces];
  return element("li", { class: isDropped && "dicewright-dropped" }, body);
}

function face({ sides, result, initialResult, modifiers, critical, fumble }: DieResult): HTMLElement {
  const marks = [...modifiers, ...(critical ? ["critical"] : []), ...(fumble ? ["fumble"] : [])];
  const attributes = { class: "dicewright-die", "data-marks": marks.join(" "), title: `d${sides || "F"}` };
  const text = initialResult === undefined ? number(result) : `${initialResult}→${number(result)}`;
  return element(modifiers.includes("dropped") ? "s" : "span", attributes, text);
}

function number(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toFixed(4)));
}
