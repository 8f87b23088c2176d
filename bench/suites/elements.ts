// Drawing a log of rolls, and editing sheets of growing size, in Chromium.
import { dist } from "../../scripts/build/entries.js";
import { launch, serve } from "../../tests/support/browser.js";
import { median, printTable } from "../measure.js";

const ROUNDS = 3;
const LOG_SIZES = [250, 1_000, 2_000];
const SKILL_COUNTS = [10, 50, 200];

const LOAD = `(async () => {
  window.dw = await import("/dicewright.js");
  window.sheets = await import("/sheet.js");
  await Promise.all([dw.default(), sheets.default(), import("/elements.js")]);
})()`;

/** Milliseconds until every roll of a log is drawn and laid out, and the same for `render`'s HTML. */
const drawLog = (size: number) => `(async () => {
  const results = Array.from({ length: ${size} }, (_, seed) => dw.evaluate("2d20kh1 + 1d4[bless] + 5", { seed }));
  const time = async (line) => {
    document.body.replaceChildren();
    document.body.offsetHeight;
    const start = performance.now();
    const lines = results.map(line);
    for (const content of lines) document.body.appendChild(document.createElement("div")).append(content);
    await Promise.all(lines.map(({ updateComplete }) => updateComplete));
    document.body.offsetHeight;
    return performance.now() - start;
  };
  return [
    await time((result) => Object.assign(document.createElement("dw-roll"), { result, compact: true })),
    await time((result) => Object.assign(document.createElement("span"), { innerHTML: dw.render(result, "html") })),
  ];
})()`;

/** Draws a GURPS character, and then changes one skill's points as a visitor would. */
const editSheet = (skills: number) => `(async () => {
  const rows = Array.from({ length: ${skills} }, (_, id) => [["name", "Skill " + id], ["points", 1]]
    .map(([field, value]) => ["repeating_skills_s" + id + "_" + field, value]));
  const sheet = new sheets.Sheet(sheets.gurps, Object.fromEntries(rows.flat()));
  const element = Object.assign(document.createElement("dw-sheet"), { sheet });
  document.body.replaceChildren();
  let start = performance.now();
  document.body.append(element);
  await element.updateComplete;
  document.body.offsetHeight;
  const drawing = performance.now() - start;

  const input = element.shadowRoot.querySelector("[name=repeating_skills_s0_points]");
  const observer = new MutationObserver(() => {});
  observer.observe(element.shadowRoot, { subtree: true, childList: true, attributes: true, characterData: true });
  const edits = 50;
  start = performance.now();
  for (let edit = 0; edit < edits; edit++) {
    input.value = edit % 2 ? 4 : 8;
    input.dispatchEvent(new Event("change"));
  }
  const editing = (performance.now() - start) / edits;
  return [element.shadowRoot.querySelectorAll("*").length, drawing, editing, observer.takeRecords().length / edits];
})()`;

const server = await serve({ folders: { "/": dist }, pages: { "/": "<!doctype html>" } });
const browser = await launch();
try {
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.evaluate(LOAD);

  /** The median of each figure that a script gives, for each size. The sizes take turns. */
  const measure = async (sizes: number[], script: (size: number) => string) => {
    const runs = sizes.map((size) => ({ size, samples: [] as number[][] }));
    for (let round = 0; round < ROUNDS; round++) {
      for (const { size, samples } of runs) samples.push(await page.evaluate(script(size)));
    }
    return runs.map(({ size, samples }) => ({
      size,
      figures: (samples[0] ?? []).map((_, index) => median(samples.map((sample) => sample[index] ?? Number.NaN))),
    }));
  };

  printTable(
    `Drawing and laying out a log of compact <dw-roll>s, each 2d20kh1 + 1d4[bless] + 5 (median of ${ROUNDS})`,
    ["rolls", "ms", "µs a roll", "render's HTML, ms"],
    (await measure(LOG_SIZES, drawLog)).map(({ size, figures: [elements = 0, html = 0] }) => [
      size,
      elements,
      (elements * 1000) / size,
      html,
    ]),
  );
  printTable(
    `Editing one skill's points in <dw-sheet> (median of ${ROUNDS})`,
    ["skills", "elements", "first drawing, ms", "an edit, ms", "DOM changes an edit"],
    (await measure(SKILL_COUNTS, editSheet)).map(({ size, figures }) => [size, ...figures]),
  );
} finally {
  await browser.close();
  server.close();
}
