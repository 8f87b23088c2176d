import type {
  CheckOdds,
  CheckResult,
  DegreeChances,
  Diagnostic,
  Distribution,
  EvaluateOptions,
  RollResult,
  Span,
  TriggerMatch,
} from "../../entries/dicewright.js";
import type { Changes } from "../../entries/sheet.js";
import type { BandChances } from "../../entries/view.js";

/** What `evaluate` or `rollCheck` gave. */
export type Roll = RollResult | CheckResult;

/** Dice by their index in `rolls`. Those of a check are listed under the name of their roll. */
export type PickedDice = number[] | Record<string, number[]>;

/** A notation, and how to read it. */
export interface NotationRequest {
  notation: string;
  options: EvaluateOptions;
}

export type OddsMode = keyof BandChances;

export interface NotationOdds {
  distribution: Distribution;
  degrees: DegreeChances | undefined;
}

/** The `detail` of each event. All of them bubble, and leave shadow roots. */
export interface EventDetails {
  "dw-change": { changes: Changes };
  "dw-error": { diagnostic: Diagnostic };
  "dw-match": { matches: TriggerMatch[] };
  "dw-mode": { mode: OddsMode };
  "dw-odds": { odds: NotationOdds[] | CheckOdds };
  "dw-point": { span: Span | undefined };
  "dw-push": { result: CheckResult };
  "dw-reroll": { result: Roll; dice: PickedDice };
  "dw-roll": { result: Roll; rerolled?: PickedDice };
  "dw-submit": NotationRequest;
}

export type DwEventMap = { [Name in keyof EventDetails]: CustomEvent<EventDetails[Name]> };

declare global {
  interface GlobalEventHandlersEventMap extends DwEventMap {}
}
