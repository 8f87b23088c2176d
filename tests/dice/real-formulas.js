import { listInputs } from "dicewright";
import { corpusLines } from "../support/corpus.js";

/** The values that must be fragments. Every other one is 6. */
const FRAGMENTS = {
  "scale.monk.die": "d8",
  "scale.bard.inspiration": "d8",
  explode_toggle: "!",
  weapondice: "1d6",
  wpn1dmg: "2d",
  wpn2dmg: "2d",
  fatedice: "4dF",
  "BMDMG-die": "d6",
  "BRDMG-die": "d6",
  "REC-die": "d6",
};

/** The corpus's real formulas, each with its dialect and stand-in data. */
export function realFormulas() {
  return ["foundry", "roll20"].flatMap((dialect) =>
    corpusLines(`dice/formulas-${dialect}.jsonl`).map(({ formula, source }) => {
      const standIn = (name) => (name === "REC-die" && source.includes("Official") ? 6 : (FRAGMENTS[name] ?? 6));
      const { variables, queries } = listInputs(formula, { dialect });
      const context = Object.fromEntries(variables.map(({ name }) => [name, standIn(name)]));
      const answers = Object.fromEntries(queries.filter((query) => !query.default).map(({ prompt }) => [prompt, 6]));
      return { formula, options: { dialect, context, answers } };
    }),
  );
}
