import { expect, test } from "vitest";
import { eventually, labelled, press, problemsOf, roll, usePage } from "./page.js";

const open = usePage();
const rows = (page) =>
  page
    .locator("tbody tr")
    .evaluateAll((all) => all.map(({ cells }) => Array.from(cells, (cell) => cell.textContent).join(" ")));

test("the chart follows the notation, in each mode", async () => {
  const page = await open("#odds");
  await labelled(page, "Notation").fill("2d6");
  await eventually(() => rows(page)).toContain("7 16.67% 58.33% 58.33%");
  expect(await page.locator(".bar").count()).toBe(11);
  await press(page, "At least");
  await page.locator(".column").nth(8).hover();
  expect(await page.locator(".readout").textContent()).toBe("At least 10 16.67%");
  expect(page.workers()).toHaveLength(1);
});

test("a second notation is compared, and the last roll marked", async () => {
  const page = await open("#odds");
  await labelled(page, "Compare with").fill("1d6");
  await roll(page, "1d4");
  await eventually(() => rows(page)).toContain("5 0% 16.67%");
  expect(await page.getByText("Rolled against each other").innerText()).toMatch(/25%.*58\.33%/);
  await roll(page, "1d1 + 2");
  await eventually(() => page.locator(".flag").allInnerTexts()).toEqual(["Rolled 3"]);
});

test("many totals are gathered into bands, and fractions keep their own", async () => {
  const page = await open("#odds");
  await labelled(page, "Notation").fill("1d3 / 2");
  await eventually(() => rows(page)).toContain("1.5 33.33% 33.33% 100%");
  await labelled(page, "Notation").fill("1d1000");
  await eventually(() => rows(page)).toContain("11 to 20 1% 99% 2%");
});

test("a refusal shows beside its input, the last chart stays, and the next notation works", async () => {
  const page = await open("#odds");
  const input = labelled(page, "Notation");
  await input.fill("1d4");
  await eventually(() => rows(page)).toHaveLength(4);
  await input.fill("1 / (1d6 - 1)");
  await eventually(() => problemsOf(input)).toMatch(/zero/);
  expect(await rows(page)).toHaveLength(4);
  await input.fill("900d1000kh450 * 900d1000kh450");
  await input.fill("1d8");
  await eventually(() => rows(page)).toHaveLength(8);
});
