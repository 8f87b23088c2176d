export type { Distribution, Preview } from "../../generated/dicewright.js";
export { type DegreeChances, degreeChances, distribution, preview } from "./distribution.js";
export { chanceAtLeast, chanceAtMost, chanceOf, luck, percentile } from "./questions.js";
export { type TriggerChanceOptions, type TriggerChances, triggerChances } from "./trigger.js";
