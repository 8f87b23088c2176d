// Seeded, and quick unless FUZZ_CASES asks for more. Any exception or warning in the page fails a test.
import fc from "fast-check";
import { expect, test } from "vitest";
import { MARKUP, useFoundry } from "./setup.js";

const open = useFoundry();
const CASES = Number(process.env.FUZZ_CASES ?? 300);

const textOf = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(""));
const ODDITIES = [" ", "\u00a0", "\0", "\ud800", "\ufdd0", "\ufdd1", "__proto__", "&lt;", "<", ">", MARKUP];

test("any label and any name give a card that is the same when it is saved as drawn", { timeout: 0 }, async () => {
  const words = ["Natural ", "even ", "hit", "16+", "Miss", "Attack", "{", "}", "{odd}", "{>dazed}", "|", "*dazed*"];
  const label = textOf([...words, "[[3]]", "]", ":", ...ODDITIES]);
  const name = textOf(["Orc", ", ", "(", ")", "AC", "random", ...ODDITIES]);
  const card = fc.record({
    type: fc.constantFrom("action", "power"),
    rolls: fc.array(fc.integer({ min: 1, max: 20 }), { maxLength: 3 }),
    targets: fc.array(fc.record({ name, ac: fc.integer({ min: 5, max: 25 }) }), { maxLength: 3 }),
    rows: fc.array(fc.oneof(label, fc.constantFrom("hit", "miss"), fc.tuple(fc.constant("trigger"), label)), {
      maxLength: 4,
    }),
  });
  const { page } = await open();
  const unstable = await page.evaluate(
    async (json) => {
      const found = [];
      for (const card of JSON.parse(json)) {
        const [first, second] = [await table.attack(card), await table.saveLastAsDrawn()].map((rows) =>
          JSON.stringify(rows),
        );
        if (first !== second) found.push({ card, first, second });
        table.messages.pop().element.remove();
      }
      return found.slice(0, 3);
    },
    JSON.stringify(fc.sample(card, { seed: 8, numRuns: CASES })),
  );
  expect(unstable).toEqual([]);
});

test("any command gives either one message or one notice", { timeout: 0 }, async () => {
  const words = ["2d6", "1d20", "kh", "x", "!", "+", "*", "3", "(", ")", "{", "}", ",", "[", "]", "#", "@mod", "odds "];
  const commands = fc.sample(textOf([...words, " vs ", "<p>", "</p>", "<br>", ...ODDITIES]), {
    seed: 8,
    numRuns: CASES,
  });
  const { call, page } = await open();
  await call("speakAs", { rollData: { mod: 2 } });
  const { wrong, posted } = await page.evaluate(async (json) => {
    const result = { wrong: [], posted: 0 };
    for (const [index, command] of JSON.parse(json).entries()) {
      const { ChatLog } = foundry.applications.sidebar.tabs;
      await ChatLog[index % 2 ? "type" : "processMessage"](`/dw ${command}`);
      await table.settle();
      const [messages, notices] = [table.messages.splice(0), table.notices().splice(0)];
      if (messages.length + notices.length !== 1 || document.querySelector(".injected")) result.wrong.push(command);
      result.posted += messages.length;
      document.querySelector("#chat-log").replaceChildren();
    }
    return result;
  }, JSON.stringify(commands));
  expect(wrong).toEqual([]);
  expect(posted).toBeGreaterThan(0);
});
