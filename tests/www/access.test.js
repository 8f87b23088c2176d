import axe from "axe-core";
import { expect, test } from "vitest";
import { eventually, labelled, outcomes, PHONE, press, roll, totals, usePage, VIEWS } from "./page.js";

const open = usePage();

/** Brings each view to a state that shows most of what it can. */
const FILL = {
  async table(page) {
    await press(page, "Choose a weapon");
    await press(page, "Attack with the broadsword");
  },
  async roll(page) {
    await roll(page, "floor((30d6r<2!kh9 + {2d8!, 1d20}kh1 + 6d10>=6f1)[a rather long label] / 2)");
    await page.getByText("A short guide").click();
    await labelled(page, "Notation").fill(`1d6 + @${"long".repeat(30)}`);
  },
  async odds(page) {
    await labelled(page, "Compare with").fill("1d100");
    await page.getByText("Rolled against each other").waitFor();
  },
  react: (page) => labelled(page, "Language").selectOption("Deutsch"),
  derive: (page) => page.locator("dw-sheet input").first().waitFor(),
  async choose(page) {
    await page.getByRole("button", { name: /^Armour class/ }).click();
    await page.locator(".parts tr").first().waitFor();
  },
};

const SETTINGS = [
  { colorScheme: "light", ...PHONE },
  { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
];

test.each(VIEWS)("%s fits a phone, and axe finds no fault in light or dark", async (view) => {
  for (const settings of SETTINGS) {
    const page = await open(`#${view}`, settings);
    await FILL[view](page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(settings.viewport.width);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    expect(violations.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)])).toEqual([]);
  }
});

test("the theme follows the system, and a choice of the other is kept", async () => {
  const page = await open("", { colorScheme: "dark" });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await paper()).toBe("rgb(18, 22, 21)");
  await press(page, "Switch between light and dark");
  await page.reload();
  await eventually(paper).toBe("rgb(244, 239, 228)");
});

test("the keyboard alone rolls, takes a turn and changes the view", async () => {
  const page = await open();
  async function tabTo(target, key = "Tab") {
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element.matches(":focus"))) return;
      await page.keyboard.press(key);
    }
    expect.unreachable(`Tab never reached ${target}`);
  }
  const enter = async (target, key) => {
    await tabTo(target, key);
    await page.keyboard.press("Enter");
  };

  await tabTo(labelled(page, "Notation"));
  await page.keyboard.type("6*7\n");
  await totals(page).toEqual(["42"]);
  for (const name of ["Choose a weapon", "Staff", "Attack with the staff"])
    await enter(page.getByRole("button", { name, exact: true }));
  await outcomes(page.locator(".turn")).toContain("full");
  await enter(page.getByRole("navigation").getByText("React"), "Shift+Tab");
  await eventually(() => page.title()).toBe("React · dicewright");
});
