// What later releases must keep: add to these fixtures, and never change them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  chosenIn,
  eventually,
  labelled,
  outcomes,
  reload,
  textsOf,
  totals,
  usePage,
  VIEWS,
  valueIn,
  visit,
} from "../www/page.js";

const open = usePage();
const fixture = (name) => readFileSync(new URL(`fixtures/www/${name}`, import.meta.url), "utf8");

/** What each view shows of the work that both fixtures hold. */
const SHOWS = {
  async table(page) {
    await totals(page).toEqual(["8"]);
    await outcomes(page.locator(".fired")).toEqual(["full"]);
    await textsOf(page, '.turn [aria-pressed="true"]').toEqual(["Staff"]);
    await textsOf(page, ".hand b").toEqual(["Set by hand"]);
    await valueIn(page, "Natural").toBe("7");
  },
  async roll(page) {
    await textsOf(page, ".examples dt").toContain("Roll20");
    await valueIn(page, "Dice").toBe("3");
    await valueIn(page, "Seed").toBe("kept");
  },
  async odds(page) {
    await textsOf(page, '.readout [aria-pressed="true"] > *').toEqual(["At least", "100%", "12.5%"]);
    await eventually(() => page.locator(".readout input").inputValue()).toBe("8");
  },
  async react(page) {
    await textsOf(page, ".card h2").toEqual(["Kralle"]);
    await outcomes(page).toEqual(["full"]);
    expect(await page.locator(".card h2").getAttribute("lang")).toBe("de");
    await textsOf(page, ".by-hand").toEqual(["Set by hand"]);
    expect(await labelled(page, "Add the escalation die to the attack").isChecked()).toBe(true);
  },
  derive: (page) => textsOf(page, '[data-name="repeating_skills_a_level"] .value').toEqual(["16"]),
  async choose(page) {
    await textsOf(page, ".token .option b").toEqual(["Staff", "Sling"]);
    await chosenIn(page, "Or pick a feat").toBe("Favourite Weapon");
  },
};

test.each(VIEWS)("a version 1 link to %s opens", async (view) => {
  const page = await open(JSON.parse(fixture("links-v1.json"))[view]);
  await SHOWS[view](page);
  expect(await page.locator(".notices .notice").count()).toBe(0);
});

test("version 1 of the saved state opens", async () => {
  const page = await open("#roll", { saved: fixture("saved-v1.json") });
  // The first visit moves it to the present format, and the second reads that.
  await reload(page);
  await textsOf(page, ".history b").toEqual(["8"]);
  expect(await page.evaluate(() => document.documentElement.style.colorScheme)).toBe("dark");
  for (const view of VIEWS) {
    await visit(page, view);
    await SHOWS[view](page);
  }
  expect(await page.locator(".notices .notice").count()).toBe(0);
});

/** The same for the work of version 2. Its roll has a die that was rolled again. */
const SHOWS_2 = {
  async roll(page) {
    await totals(page).toEqual(["189"]);
    await valueIn(page, "Variables").toBe("str = 9");
  },
  odds: (page) => valueIn(page, "Compare with").toBe("1d12"),
  react: (page) => textsOf(page, ".card h2").toEqual(["Klaue"]),
  derive: (page) => eventually(() => labelled(page, "Name").first().inputValue()).toBe("Zoë"),
  choose: (page) => eventually(() => labelled(page, "Name").first().inputValue()).toBe("Émile"),
};

test.each(Object.keys(SHOWS_2))("a version 2 link to %s opens", async (view) => {
  const page = await open(JSON.parse(fixture("links-v2.json"))[view]);
  await SHOWS_2[view](page);
  expect(await page.locator(".notices .notice").count()).toBe(0);
});

test("version 2 of the saved state opens", async () => {
  const page = await open("#roll", { saved: JSON.parse(fixture("saved-v2.json")) });
  await textsOf(page, ".history b").toContain("189");
  for (const [view, shows] of Object.entries(SHOWS_2)) {
    await visit(page, view);
    await shows(page);
  }
  expect(await page.locator(".notices .notice").count()).toBe(0);
});
