import { matchTrigger, readTrigger, stripTriggerTags, validateTrigger } from "dicewright";
import { describe, expect, test } from "vitest";
import { corpusLines, hasCorpus } from "../support/corpus.js";
import { isRight } from "./states.js";

const wrong = (rows, optionsOf = () => ({})) =>
  rows
    .filter((row) => !row.ambiguous && !isRight(row.text, row.tag, optionsOf(row)))
    .map(({ text, tag }) => `${text}: ${readTrigger(text).tag}, not ${tag}`);

describe.skipIf(!hasCorpus)("the corpus", () => {
  test("every unambiguous pack text is right", () => {
    expect(wrong(corpusLines("triggers/compendium.jsonl"))).toEqual([]);
  });

  test.each(["its own", "en", "pt", "it"])("every translated text is right with %s locale", (locale) => {
    const optionsOf = (row) => ({ locale: locale === "its own" ? row.locale : locale });
    expect(wrong(corpusLines("triggers/translated.jsonl"), optionsOf)).toEqual([]);
  });

  test("tagged examples are matched, stripped, and agree with their words", () => {
    for (const { text, stripped } of corpusLines("triggers/tagged-examples.jsonl")) {
      const tag = [...text.matchAll(/\{(.*?)\}/g)].map(([, inner]) => inner).join("|");
      expect(matchTrigger(text, {})).toMatchObject({ source: "tag", tag, diagnostics: [] });
      expect(stripTriggerTags(text)).toBe(stripped);
      expect(validateTrigger(text)).toEqual([]);
    }
  });
});
