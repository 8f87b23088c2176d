export type {
  BinaryOperator,
  Choice,
  Comparator,
  Comparison,
  CriticalOptions,
  CriticalRule,
  Dialect,
  DieModifier,
  DieResult,
  Format,
  FoundryFace,
  FoundryRoll,
  FoundryTerm,
  Inputs,
  Limits,
  OnMissingVariable,
  Query,
  RollPart,
  RollResult,
  SelectSpec,
  Subtotal,
  VariableReference,
} from "../../generated/dicewright.js";
export { compiledWasm } from "./compiled.js";
export { criticalFormula, listInputs, normalize, validate } from "./notation.js";
export type { EvaluateOptions, NotationOptions } from "./options.js";
export { render, subtotals, toFoundry } from "./result.js";
export { evaluate, evaluateInline, type InlineRoll, rollTotals } from "./roll.js";
