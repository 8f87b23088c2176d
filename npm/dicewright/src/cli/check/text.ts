// Checks, their results and their odds, as text for a terminal.
import {
  type CheckInput,
  type CheckOdds,
  type CheckOutline,
  type CheckResult,
  render,
  type ShownFace,
} from "dicewright";
import { chart, namedChances, overview } from "../odds/chart.js";

export function resultText({ title, outcome, values, rolls, symbols }: CheckResult): string {
  const rolled = Object.entries(rolls).map(([name, roll]) => {
    const faces = symbols && Object.hasOwn(symbols, name) ? symbols[name] : undefined;
    const dice = faces?.map((face, index) => (face ? faceText(face) : roll.rolls[index]?.result));
    return `${name}: ${dice?.join(", ") ?? render(roll, "text")}`;
  });
  const figures = Object.entries(values).map(([name, value]) => `${name}: ${value}`);
  return paragraphs([`${title}: ${outcome}`, ...figures].join("\n"), rolled.join("\n"));
}

export function oddsText({ outcomes, values }: CheckOdds): string {
  const charts = Object.entries(values).flatMap(([notation, odds]) => [
    overview([{ notation, ...odds }]),
    chart([{ notation, ...odds }], "chance"),
  ]);
  return paragraphs(namedChances("outcome", outcomes), charts.join("\n\n"));
}

export function outlineText({ title, inputs, values, outcomes }: CheckOutline): string {
  const listed = (heading: string, names: string[]) => (names.length > 0 ? `${heading}: ${names.join(", ")}` : "");
  return paragraphs(title, inputs.map(inputText).join("\n"), listed("outcomes", outcomes), listed("values", values));
}

/** The inputs as they are typed, with those that have a default in brackets. */
export function inputsLine({ inputs }: CheckOutline): string {
  return inputs
    .map((input) => (input.default === undefined ? `${input.name}=` : `[${input.name}=${input.default}]`))
    .join(" ");
}

function inputText({ name, label, kind, min, max, choices, default: byDefault }: CheckInput): string {
  const range = [min !== undefined && `from ${min}`, max !== undefined && `to ${max}`];
  const takes = choices ? `one of ${choices.join(", ")}` : [kind, ...range].filter(Boolean).join(" ");
  return `${name}: ${[label, takes, byDefault === undefined ? "required" : `default ${byDefault}`].filter(Boolean).join("; ")}`;
}

const faceText = ({ die, symbols }: ShownFace) => `${die} (${symbols.join(" + ") || "blank"})`;

const paragraphs = (...texts: string[]) => texts.filter(Boolean).join("\n\n");
