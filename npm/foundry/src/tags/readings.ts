// The tags that an item's triggers could be given, and the choice among them.
import { stripTriggerTags, suggestTriggers, type TriggerSuggestion } from "dicewright";
import type { Answer } from "../dialog.js";
import { element } from "../dom.js";
import { inOwnLanguage } from "../words.js";

/** The fields of an item that hold a trigger: five of a monster's action, and one of a power. */
export const TRIGGER_FIELDS: readonly string[] = [
  ...[1, 2, 3, 4, 5].map((number) => `system.hit${number}.name`),
  "system.trigger.value",
];

/** The tags that a text could be given, best first. A text with braces of its own, even faulty ones, has none. */
export function readingsOf(text: string): TriggerSuggestion[] {
  return stripTriggerTags(text) === text ? suggestTriggers(text, inOwnLanguage()) : [];
}

/** A radio button for each reading, with the best one chosen. */
export function readingChoices(name: string, readings: TriggerSuggestion[]): HTMLElement[] {
  return readings.map(({ tag, description }, index) =>
    element(
      "label",
      { class: "dicewright-reading" },
      element("input", { type: "radio", name, value: tag, checked: index === 0 }),
      element("span", {}, description, " ", element("code", {}, `{${tag}}`)),
    ),
  );
}

export function chosenTag(answer: Answer, name: string, readings: TriggerSuggestion[]): string | undefined {
  return readings.find(({ tag }) => tag === answer[name]?.value)?.tag;
}
