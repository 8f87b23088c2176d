import { readTrigger } from "dicewright";
import { expect, test } from "vitest";
import { corpusLines, hasCorpus } from "../support/corpus.ts";
import { useFoundry } from "./setup.js";

const open = useFoundry();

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
