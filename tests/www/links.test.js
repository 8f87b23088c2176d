import { expect, test } from "vitest";
import {
  drawn,
  eventually,
  hashOf,
  labelled,
  notices,
  optionsOf,
  press,
  reload,
  roll,
  totals,
  usePage,
  valueIn,
  visit,
} from "./page.js";

const open = usePage();
const follow = (page, hash) => page.goto(new URL(hash, page.url()).href);

test.each([
  ["table", "Notation", "3d6 + 1[ö & #]"],
  ["roll", "Variables", "str = 9"],
  ["odds", "Compare with", "1d12"],
  ["react", "Card: a title, then one row to a line", "Klaue\nNatürlicher Treffer"],
  ["derive", "Name", "Zoë"],
  ["choose", "Name", "Émile"],
])("work on %s is there in a new tab, and travels in a link", async (view, label, text) => {
  const page = await open(`#${view}`, { permissions: ["clipboard-read", "clipboard-write"] });
  await labelled(page, label).first().fill(text);
  await page.keyboard.press("Tab");
  await press(page, "Copy link");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  for (const other of [await open(`#${view}`, { beside: page }), await open(hashOf(page))]) {
    expect(await labelled(other, label).first().inputValue()).toBe(text);
    expect(await notices(other)).toEqual([]);
  }
});

test("a link shows the very roll that was made, with its rerolls", async () => {
  const page = await open();
  await roll(page, "20d100");
  await page.locator(".tray .pick").first().click();
  await page.getByRole("button", { name: /^Reroll/ }).click();
  const dice = (tab) => tab.locator(".tray .pick").allTextContents();
  expect(await dice(await open(hashOf(page)))).toEqual(await dice(page));
});

test("Back, Forward and a reload each show what the address names", async () => {
  const page = await open();
  await labelled(page, "Notation").fill("1d4");
  await visit(page, "odds");
  await labelled(page, "Notation").fill("1d8");
  await page.goBack();
  await valueIn(page, "Notation").toBe("1d4");
  await page.goForward();
  await valueIn(page, "Notation").toBe("1d8");

  await labelled(await open("#roll", { beside: page }), "Notation").fill("1d12");
  await reload(page);
  await valueIn(page, "Notation").toBe("1d8");
});

test("an edit of an earlier state, reached by Back, is saved beside the latest", async () => {
  const page = await open("#react");
  const card = page.getByLabel("Card: a title");
  await card.fill("Early");
  await visit(page, "roll");
  await visit(page, "react");
  await card.fill("Late");
  await page.evaluate(() => history.go(-2));
  await eventually(() => card.inputValue()).toBe("Early");
  await card.fill("Early, changed");
  await optionsOf(page, "Your cards").toEqual(["Early, changed", "Late", "The sample"]);
});

test("a link's variables and rows open beside the visitor's own", async () => {
  const page = await open();
  await labelled(page, "Variables").fill("mine = 1");
  await page.getByLabel("Trigger rows").fill("Mine");
  await follow(page, "#table?v=2&variables=theirs=2&rows=Theirs");
  await valueIn(page, "Variables").toBe("theirs=2");
  await valueIn(await open("", { beside: page }), "Variables").toBe("mine = 1");

  await labelled(page, "Variables").fill("theirs=3");
  await press(page, "Open mine");
  await valueIn(page, "Variables").toBe("mine = 1");
  expect(await page.getByLabel("Trigger rows").inputValue()).toBe("Mine");
  await optionsOf(page, "Your sets of variables").toEqual(["mine = 1", "theirs=3", "The sample"]);
});

test.each([1, 2])("a short link of version %i takes neither the reader's dialect nor their last roll", async (v) => {
  const page = await open("#roll");
  await labelled(page, "Dialect").selectOption("Roll20");
  await labelled(page, "Variables").fill("a = 7");
  await follow(page, `#roll?v=${v}&notation=3d1>1`);
  await valueIn(page, "Dialect").toBe("Standard");
  await totals(page).toEqual([]);
  await press(page, "Roll");
  await totals(page).toEqual(["0"]);
  await valueIn(page, "Variables").toBe("a = 7");
});

test("a broken link opens the page with a notice", async () => {
  const page = await open("#roll?v=1&dialect=klingon&notation=1d7");
  expect(await notices(page)).toEqual(["This link is broken, so part of it was left out: dialect."]);
  await valueIn(page, "Notation").toBe("1d7");
  for (const hash of [
    "#nowhere",
    "#%E0%A4%A",
    "#roll?notation=1d6",
    "#roll?v=99&notation=1d6",
    "#roll?v=2&notation=%E2%82",
    '#roll?v=1&rolled={"notation":',
    "#react?v=2&natural=21",
    "#derive?v=1&character=AAAA!",
  ]) {
    await press(page, "Dismiss");
    await follow(page, hash);
    await eventually(() => notices(page)).toEqual([expect.stringContaining("link is broken")]);
    await drawn(page);
  }
});
