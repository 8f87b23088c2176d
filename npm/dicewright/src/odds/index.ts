export type { DegreeChances, Distribution, Preview, TriggerChances } from "../../generated/dicewright.js";
export { degreeChances, distribution, preview } from "./distribution.js";
export { chanceAtLeast, chanceAtMost, chanceOf, luck, percentile } from "./questions.js";
export { type TriggerChanceOptions, triggerChances } from "./trigger.js";
