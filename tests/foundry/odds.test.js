import { describe, expect, test } from "vitest";
import { MARKUP, useFoundry } from "./setup.js";

const open = useFoundry();

const tableOf = (page) =>
  page.evaluate(() =>
    Array.from(table.last().element.querySelectorAll("tbody tr"), ({ cells }) =>
      [0, 2, 3].map((index) => cells[index].textContent),
    ),
  );

describe.each([
  [13, ["publicroll", "gmroll", "blindroll", "selfroll"]],
  [14, ["public", "gm", "blind", "self"]],
])("Foundry %i", (generation, modes) => {
  test("/dw odds posts the exact chances with the speaker's data, and rolls nothing", async () => {
    const { call, page } = await open({ generation });
    await call("speakAs", { rollData: { mod: 3 } });
    await call("type", "/dw odds 2d4 + @mod");
    expect(await call("saved")).toMatchObject([{ rolls: [] }]);
    expect(await page.locator(".dicewright-chip").allInnerTexts()).toEqual(["Mean 8", "Deviation 1.58", "5 to 11"]);
    expect(await tableOf(page)).toEqual([
      ["5", "6.25%", "100.00%"],
      ["6", "12.50%", "93.75%"],
      ["7", "18.75%", "81.25%"],
      ["8", "25.00%", "62.50%"],
      ["9", "18.75%", "37.50%"],
      ["10", "12.50%", "18.75%"],
      ["11", "6.25%", "6.25%"],
    ]);
  });

  test("the odds are posted in the current mode", async () => {
    const { call } = await open({ generation, isGM: false });
    for (const mode of modes) {
      await call("setMode", mode);
      await call("type", "/dw odds 1d2");
    }
    expect((await call("saved")).map(({ whisper, blind }) => [whisper, blind])).toEqual([
      [[], false],
      [["gm"], false],
      [["gm"], true],
      [["player"], false],
    ]);
  });
});

test("many totals are gathered into ranges, and an endless explosion has no top", async () => {
  const { call, page } = await open();
  await call("type", "/dw odds 1d100");
  const rows = await tableOf(page);
  expect([rows.length, rows[0], rows.at(-1)]).toEqual([
    20,
    ["1 – 5", "5.00%", "100.00%"],
    ["96 – 100", "5.00%", "5.00%"],
  ]);
  await call("type", "/dw odds 1d6x");
  expect(await page.locator(".dicewright-chip").last().innerText()).toBe("1 to ∞");
  expect((await tableOf(page))[0]).toEqual(["1 – 2", "33.33%", "100.00%"]);
});

test("a small chance is not rounded to none, nor a large one to certainty", async () => {
  const { call, page } = await open();
  await call("type", "/dw odds 20d2kh1");
  expect(await tableOf(page)).toEqual([
    ["1", "<0.01%", "100.00%"],
    ["2", ">99.99%", ">99.99%"],
  ]);
});

test("a check shows the chance of each degree, in the author's language", async () => {
  const { call, page } = await open({ lang: "es" });
  await call("type", "/dw odds 1d20+5 vs 15");
  const chips = await page.locator(".dicewright-findings").last().locator("> *").allInnerTexts();
  expect(chips.map((text) => text.replace(/\s/g, " "))).toEqual([
    "Fallo crítico 5,00 %",
    "Fallo 40,00 %",
    "Éxito 50,00 %",
    "Éxito crítico 5,00 %",
  ]);
});

test("odds that can't be given are a notice, and labels stay text", async () => {
  const { call, page } = await open();
  for (const notation of ["2d6+", "6/(1d2-1)", ""]) await call("type", `/dw odds ${notation}`);
  expect([(await call("notices")).map(({ level }) => level), await call("saved")]).toEqual([
    ["error", "error", "info"],
    [],
  ]);
  await call("type", `/dw odds 1d6[${MARKUP}] # ${MARKUP}`);
  expect(await page.locator(".dicewright-odds > p").innerText()).toBe(`Odds of 1d6[${MARKUP}]`);
});
