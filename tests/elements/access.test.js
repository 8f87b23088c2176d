import { expect, test } from "vitest";
import { openGallery } from "./gallery.js";
import { accessibilityFaults, useElements } from "./page.js";

const open = useElements();

test.for([
  ["light", 1100],
  ["dark", 340],
])("axe finds no fault in the %s theme, and nothing overflows %i pixels", async ([theme, width]) => {
  const page = await openGallery(open, theme, width);
  await page.locator("#bad").getByRole("combobox").fill("4d6k");
  await page.keyboard.press("ArrowDown");
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

test("custom properties and parts reach into the elements", async () => {
  const style = "main { --dw-die-size: 50px } dw-die::part(die critical) { opacity: 0.5 }";
  const page = await open(`<dw-die marks="critical"></dw-die>`, { site: { pages: { "/style.css": style } } });
  const look = await page.getByRole("img").evaluate((die) => [die.offsetWidth, getComputedStyle(die).opacity]);
  expect(look).toEqual([50, "0.5"]);
});
