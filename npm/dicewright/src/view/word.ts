import type { ViewOptions } from "./language.js";
import { speakerFor } from "./speaker.js";
import type { PhraseKey } from "./words/en.js";

/** The captions that say what each modifier of a `vocabulary` does. */
const CAPTIONS: Record<string, PhraseKey[]> = {
  keepHighest: ["keephighest"],
  keepLowest: ["keeplowest"],
  dropHighest: ["drophighest"],
  dropLowest: ["droplowest"],
  advantage: ["keephighest"],
  disadvantage: ["keeplowest"],
  explode: ["standard"],
  explodeOnce: ["standard", "once"],
  compound: ["compound"],
  penetrate: ["penetrating"],
  compoundPenetrate: ["compoundPenetrating"],
  reroll: ["reroll"],
  rerollOnce: ["reroll", "once"],
  minimum: ["min"],
  maximum: ["max"],
  sortAscending: ["ascending"],
  sortDescending: ["descending"],
  critical: ["critical"],
  fumble: ["fumble"],
  countSuccesses: ["count"],
  failures: ["deductFailures"],
  countFailures: ["countFailures"],
  deductFailures: ["deductFailures"],
  subtractFailures: ["subtractFailures"],
  countEven: ["even"],
  countOdd: ["odd"],
  call: ["call"],
  margin: ["margin"],
  match: ["sets"],
  countMatches: ["count", "sets"],
};

/** What a word of a `vocabulary` means, for a list of suggestions. */
export function viewWord({ name, description }: { name: string; description: string }, options?: ViewOptions): string {
  const speaker = speakerFor(options);
  const captions = speaker.language === "en" || !description ? undefined : CAPTIONS[name];
  return captions?.map((key) => speaker.say(key, { count: 1, value: "…", size: "…" })).join(" ") ?? description;
}
