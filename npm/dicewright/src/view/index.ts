export { formatOperator } from "./caption.js";
export { type DieView, MARKS, type Mark } from "./die.js";
export type { ViewOptions } from "./language.js";
export { type Band, type BandChances, contest, type OddsView, type OddsViewOptions, viewOdds } from "./odds.js";
export type { PartView } from "./part.js";
export { DEGREES, type RollView, type Verdict, viewRoll } from "./roll.js";
export { formatChance, formatNumber, type Speaker, speakerFor } from "./speaker.js";
export type { PhraseKey } from "./words/en.js";
