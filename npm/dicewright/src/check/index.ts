export type {
  CheckFacts,
  CheckInput,
  CheckOdds,
  CheckOutline,
  InputKind,
  NamedDie,
  ShownFace,
} from "../../generated/dicewright.js";
export type { CheckInputs } from "./call.js";
export { games } from "./games.js";
export { checkOdds, describeCheck, validateCheck } from "./questions.js";
export { type CheckOptions, type CheckResult, pushCheck, rerollCheck, rollCheck } from "./roll.js";
