import { describe, expect, test } from "vitest";
import { MARKUP, useFoundry } from "./setup.js";
import { PREFIX } from "./table.js";

const open = useFoundry();

/** The cells of the table under the last message's chart. */
async function tableOf(page) {
  const odds = page.locator(".chat-message:last-child dw-odds");
  await odds.evaluate((element) => element.updateComplete);
  await odds.locator("summary").click();
  await odds.locator("[part=table] tbody tr").first().waitFor();
  return odds
    .locator("[part=table] tbody tr")
    .evaluateAll((rows) => rows.map(({ cells }) => Array.from(cells, (cell) => cell.textContent.trim())));
}

describe.each([
  [13, ["publicroll", "gmroll", "blindroll", "selfroll"]],
  [14, ["public", "gm", "blind", "self"]],
])("Foundry %i", (generation, modes) => {
  test("/dw odds posts the exact chances with the speaker's data, and rolls nothing", async () => {
    const { call, page } = await open({ generation });
    await call("speakAs", { rollData: { mod: 3 } });
    await call("type", "/dw odds 2d4 + @mod");
    expect(await call("saved")).toMatchObject([{ rolls: [], content: expect.stringContaining("Mean 8; 5 to 11") }]);
    await call("speakAs", { rollData: { mod: 30 } });
    await call("redraw");
    expect((await tableOf(page)).map(([total, chance]) => `${total} ${chance}`)).toEqual([
      "5 6.25%",
      "6 12.5%",
      "7 18.75%",
      "8 25%",
      "9 18.75%",
      "10 12.5%",
      "11 6.25%",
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

test("the chart is worked out by the module's own worker, with the degrees in the reader's language", async () => {
  const { call, page, requests } = await open({ lang: "es" });
  await call("type", "/dw odds 1d20+5 vs 15");
  expect(await page.locator("[part=outcomes]").innerText()).toMatch(/Fallo\s+40\s%/);
  expect(requests).toContain(`${PREFIX}modules/dicewright/elements.worker.js`);
});

test("a game's check has the chance of each outcome, also for a reader without the module", async () => {
  const { call, page } = await open();
  await call("type", "/dw odds blades pool=1");
  expect((await call("saved"))[0].content).toMatch(/Failure 50(\.0+)?%/);
  expect(await page.locator("[part=outcomes]").innerText()).toMatch(/Failure\s+50(\.0+)?%/);
});

test("a posted text holds no inline roll for Foundry to roll", async () => {
  const { call } = await open({ settings: { "dicewright.dialect": "roll20" } });
  await call("type", "/dw odds [[1d4]]d6");
  expect((await call("saved"))[0].content).not.toContain("[[");
});

test("odds that can't be given are a notice, and labels stay text", async () => {
  const { call, page } = await open();
  for (const notation of ["2d6+", "6/(1d2-1)", ""]) await call("type", `/dw odds ${notation}`);
  expect([(await call("notices")).map(({ level }) => level), await call("saved")]).toEqual([
    ["error", "error", "info"],
    [],
  ]);
  await call("type", `/dw odds 1d6[${MARKUP}] # ${MARKUP}`);
  expect(await page.locator(".dicewright-title").innerText()).toBe(`Odds of 1d6[${MARKUP}]`);
});
