// Decorating a chat log with the built Foundry module, in Chromium and the tests' model of Foundry.
import { run } from "../../scripts/shell.js";
import { startFoundry } from "../../tests/foundry/table.js";
import { median, printTable } from "../measure.js";

const ROUNDS = 7;
const SIZES = [250, 1_000, 4_000];

/** Twenty cards, one for each face, with two targets and six rows: two properties, two tags and two in prose. */
const POST_CARDS = `(async () => {
  const targets = [{ name: "Orc", ac: 15, statuses: ["dazed"] }, { name: "Ogre", ac: 19 }];
  const rows = ["hit", "Frenzy{16+ ed3+|20}", "Rend{odd hit >dazed}", "Natural even hit",
    "Natural 16+ against a target in heavy armor", "miss"];
  for (let face = 1; face <= 20; face++) await table.attack({ rolls: [face, 21 - face], escalationDie: face % 7, targets, rows });
})()`;

/** Milliseconds to build a log's elements from their HTML, and then to run the render hook on each. */
const drawLog = (size: number) => `(() => {
  const messages = Array.from({ length: ${size} }, (_, index) => table.messages[index % 20]);
  const start = performance.now();
  const elements = messages.map((message) => message.render());
  const built = performance.now();
  messages.forEach((message, index) => Hooks.callAll("renderChatMessageHTML", message, elements[index]));
  const end = performance.now();
  if (elements.at(-1).querySelectorAll("[title]").length !== 6) throw new Error("the cards were not decorated");
  return [built - start, end - built];
})()`;

run("tsx", ["scripts/foundry.ts"]);
const foundry = await startFoundry();
const { page } = await foundry.open();
await page.evaluate(POST_CARDS);
await page.evaluate(drawLog(1_000));

const logs = SIZES.map((size) => ({ size, samples: [] as [building: number, decorating: number][] }));
for (let round = 0; round < ROUNDS; round++) {
  for (const { size, samples } of logs) samples.push(await page.evaluate(drawLog(size)));
}
await foundry.close();

printTable(
  `Decorating a log of 13th Age cards, each with two rolls and six trigger rows (median of ${ROUNDS})`,
  ["cards", "decorating, ms", "µs a card", "parsing the same cards' HTML, ms"],
  logs.map(({ size, samples }) => {
    const decorating = median(samples.map(([, time]) => time));
    return [size, decorating, (decorating * 1000) / size, median(samples.map(([time]) => time))];
  }),
);
