import { expect, test } from "vitest";
import { eventually, labelled, PHONE, problemsOf, reload, roll, textsOf, usePage } from "./page.js";

const open = usePage();
const rows = (page) =>
  eventually(() =>
    page
      .locator(".bands tbody tr")
      .evaluateAll((all) => all.map(({ cells }) => Array.from(cells, (cell) => cell.textContent).join(" "))),
  );
const readout = (page) => textsOf(page, ".readout b");

test("the chart follows the notation in a worker, and its mode is kept", async () => {
  const page = await open("#odds");
  await labelled(page, "Notation").fill("6x 2d6");
  await rows(page).toContain("7 16.67% 58.33% 58.33%");
  expect(page.workers()).toHaveLength(1);
  await page.getByRole("button", { name: "At least" }).click();
  await reload(page);
  await textsOf(page, '.readout [aria-pressed="true"] span').toEqual(["At least"]);
});

test("a second notation is compared, and the last roll marked", async () => {
  const page = await open("#odds");
  await labelled(page, "Compare with").fill("1d6");
  await roll(page, "1d4");
  await rows(page).toContain("5 0% 16.67%");
  await roll(page, "1d1 + 2");
  await textsOf(page, '[part="mark"]').toEqual(["Rolled 3"]);
  await labelled(page, "Notation").fill("1d4");
  await textsOf(page, '[part="mark"]').toEqual([]);
});

test("on a phone, a tap reads a bar, and any total can be read exactly", async () => {
  const page = await open("#odds?v=2&notation=1d4", PHONE);
  const plot = page.locator(".plot");
  await plot.tap({ position: { x: (await plot.boundingBox()).width * 0.65, y: 60 } });
  await readout(page).toEqual(["25%", "50%", "75%"]);
  await labelled(page, "Notation").fill("1d100");
  await readout(page).toContain("1%");
  await page.locator(".readout input").fill("50");
  await readout(page).toEqual(["1%", "51%", "50%"]);
});

test("a chart never stands as the answer to an input that was refused", async () => {
  const page = await open("#odds?v=2&notation=1d4");
  await rows(page).toHaveLength(4);
  await labelled(page, "Notation").fill("1 / (1d6 - 1)");
  await textsOf(page, "dw-odds[stale] .fault").toEqual([expect.stringContaining("zero")]);
  await labelled(page, "Variables").fill("broken");
  await problemsOf(page, "Variables").toContain("a name and a value");
  await rows(page).toEqual([]);

  await labelled(page, "Variables").fill("");
  await labelled(page, "Notation").fill("900d1000kh450 * 900d1000kh450");
  await labelled(page, "Notation").fill(`1d8${"+0".repeat(2000)}`);
  await rows(page).toHaveLength(8);
  expect(await page.locator("dw-odds[stale]").count()).toBe(0);
});
