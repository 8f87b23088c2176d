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

  test("a label's HTML on a real card reads as the item's own text does", () => {
    const named = corpusLines("foundry/cards.jsonl").flatMap(({ item, content }) => {
      const tagged = [1, 2, 3, 4, 5].map((row) => item.system[`hit${row}`]?.name).filter((name) => name?.includes("{"));
      const labels = content.match(/<strong>.*?<\/strong>/gs).filter((label) => label.includes("{"));
      return tagged.map((name, index) => [name.replaceAll("*", ""), labels[index]]);
    });
    expect(named.length).toBeGreaterThan(40);
    for (const [name, label] of named) {
      const { tag } = readTrigger(name);
      expect([readTrigger(label).tag, readTrigger(label.replace(/<.*?>/gs, "")).tag]).toEqual([tag, tag]);
    }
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
