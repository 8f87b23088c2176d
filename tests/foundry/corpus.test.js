import { readTrigger } from "dicewright";
import { expect, test } from "vitest";
import { corpusLines, hasCorpus } from "../support/corpus.ts";
import { RELEASES, useFoundry } from "./setup.js";

const open = useFoundry();

test.skipIf(!hasCorpus).each(RELEASES.slice(0, 2))(
  "the system's own cards, on Foundry $generation",
  async (release) => {
    const { call, page } = await open(release);
    const cards = corpusLines("foundry/cards.jsonl");
    const outcomes = (rows) => Object.fromEntries(Object.entries(rows).map(([label, row]) => [label, row.outcome]));
    expect(cards.length).toBeGreaterThan(0);
    for (const card of cards) {
      expect.soft(outcomes(await call("realAttack", card)), card.name).toMatchObject(card.expect);
      expect.soft(outcomes(await call("saveLastAsDrawn")), `${card.name}, saved as drawn`).toMatchObject(card.expect);
    }
    expect(await page.locator("strong .effect-link").allTextContents()).not.toContainEqual(
      expect.stringMatching(/^\s*$/),
    );
  },
);

test.skipIf(!hasCorpus)("the model of the system draws a label as the system does", async () => {
  const { page } = await open();
  const pairs = await page.evaluate((cards) => {
    const shape = (html) => {
      const holder = Object.assign(document.createElement("template"), { innerHTML: html }).content;
      const tags = Array.from(
        holder.querySelectorAll("*"),
        ({ localName, classList }) => `${localName}.${classList[0]}`,
      );
      return `${holder.textContent.replace(/\s+/g, " ")} ${tags}`;
    };
    return cards.flatMap(({ item, content }) => {
      const real = Array.from(content.matchAll(/<strong>(.*?):<\/strong>/gs), ([, html]) => shape(html));
      const rows = [1, 2, 3, 4, 5].map((number) => item.system[`hit${number}`]).filter((row) => row?.name && row.value);
      return rows.map(({ name }) => [shape(table.enrich(name)), real]);
    });
  }, corpusLines("foundry/cards.jsonl"));
  expect(pairs.length).toBeGreaterThan(0);
  for (const [modelled, real] of pairs) expect(real).toContain(modelled);
});

test.skipIf(!hasCorpus)("a real text gets the same tag on a card, with its links, as it has on its own", async () => {
  const texts = ["compendium", "tagged-examples", "translated"]
    .flatMap((name) => corpusLines(`triggers/${name}.jsonl`))
    .map(({ text }) => text);
  const { page } = await open();
  const drawn = await page.evaluate(async (texts) => {
    const found = [];
    for (const text of texts) {
      const [label, value] = Object.values(await table.attack({ rows: [`${text}{}`, ["trigger", text]] }));
      found.push([text, label.tag, value.tag, /[{}]/.test(label.text + value.text)]);
    }
    return found;
  }, texts);
  expect(drawn).toEqual(texts.map((text) => [text, readTrigger(text).tag, readTrigger(text).tag, false]));
});
