export type {
  BinaryOperator,
  Choice,
  Comparator,
  Comparison,
  CriticalOptions,
  CriticalRule,
  Datum,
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
  ReplayData,
  RollPart,
  RollResult,
  SelectSpec,
  Subtotal,
  VariableReference,
} from "../../generated/dicewright.js";
export { compiledWasm } from "./compiled.js";
export { criticalFormula, listInputs, normalize, validate } from "./notation.js";
export type { EvaluateOptions, NotationOptions, ReplayOptions, RerollOptions } from "./options.js";
export { facesOf, render, reroll, subtotals, toFoundry, verify } from "./result.js";
export { evaluate, evaluateInline, evaluateRepeated, type InlineRoll, rollTotals } from "./roll.js";
export * from "./syntax.js";
