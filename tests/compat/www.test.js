// What later releases must keep: add to these fixtures, and never change them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { eventually, labelled, outcomes, usePage, VIEWS } from "../www/page.js";

const open = usePage();
const fixture = (name) => readFileSync(new URL(`fixtures/www/${name}`, import.meta.url), "utf8");
const texts = (page, selector) => eventually(() => page.locator(selector).allInnerTexts());

/** What each view shows of the work that both fixtures hold. */
const SHOWS = {
  async table(page) {
    await texts(page, ".total").toEqual(["8"]);
    expect((await outcomes(page))[0]).toBe("full");
    await texts(page, '.turn [aria-pressed="true"]').toEqual(["Staff"]);
  },
  async roll(page) {
    await texts(page, ".examples dt").toContain("Roll20");
    expect(await labelled(page, "Dice").inputValue()).toBe("3");
    expect(await labelled(page, "Seed").inputValue()).toBe("kept");
  },
  odds: (page) => eventually(() => page.locator(".readout").allTextContents()).toEqual(["At least 8 100%12.5%"]),
  async react(page) {
    await texts(page, ".card h2").toEqual(["Kralle"]);
    expect(await outcomes(page)).toEqual(["full"]);
    expect(await labelled(page, "Language").inputValue()).toBe("de");
  },
  derive: (page) => texts(page, ".row .value").toEqual(["16"]),
  async choose(page) {
    await texts(page, ".option b").toEqual(["Staff", "Sling"]);
    expect(await labelled(page, "Or pick a feat").inputValue()).toBe("Favourite Weapon");
  },
};

test.each(VIEWS)("a version 1 link to %s opens", async (view) => {
  const page = await open(JSON.parse(fixture("links-v1.json"))[view]);
  await SHOWS[view](page);
  expect(await page.locator(".notice").count()).toBe(0);
});

test("version 1 of the saved state opens", async () => {
  const page = await open("#roll", { saved: fixture("saved-v1.json") });
  await texts(page, ".history b").toEqual(["8"]);
  expect(await page.evaluate(() => document.documentElement.style.colorScheme)).toBe("dark");
  for (const view of VIEWS) {
    await page.locator(`nav [href="#${view}"]`).click();
    await SHOWS[view](page);
  }
  expect(await page.locator(".notice").count()).toBe(0);
});
