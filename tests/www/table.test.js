import { expect, test } from "vitest";
import { labelled, outcomes, press, roll, textsOf, totals, usePage, valueIn, visit } from "./page.js";

const open = usePage();
const wasmOf = (page) => [...new Set(page.fetched.flatMap((url) => /(\w+)-[\w-]+\.wasm$/.exec(url)?.[1] ?? []))].sort();
const fired = (page) => outcomes(page.locator(".fired"));

test("a first visit shows a roll and lit rows, and loads only the dice", async () => {
  const page = await open();
  await totals(page).toEqual(["25"]);
  await fired(page).toEqual(["full", "full", "partial", "none"]);
  expect(await page.locator(".fired dw-triggers").innerText()).not.toContain("{");
  expect(wasmOf(page)).toEqual(["dicewright"]);
  expect(await page.getByRole("link", { name: "Manual" }).getAttribute("href")).toBe("manual/");
});

test("the page says that it is loading until its wasm is there", async () => {
  const page = await open();
  const asked = new Promise((resolve) => page.route("**/*.wasm", resolve, { times: 1 }));
  await page.goto(`${page.url()}?again`, { waitUntil: "commit" });
  await textsOf(page, "main .loading").toEqual(["Loading…"]);
  await (await asked).continue();
  await totals(page).toEqual(["25"]);
});

test("typed rows, in tags or prose, follow the d20 in the tray", async () => {
  const page = await open();
  await page.getByLabel("Trigger rows").fill("Bite {7}\nNatural even hit\nFallo impar natural\nA plain effect");
  await labelled(page, "Seed").fill("86");
  await roll(page, "2d20kl1 vs 15");
  await valueIn(page, "Natural").toBe("7");
  await fired(page).toEqual(["full", "none", "full", "none"]);
  // Without a `vs`, nobody knows whether it hit.
  await roll(page, "2d20kh1");
  await fired(page).toEqual(["none", "partial", "none", "none"]);
});

test("the rows follow no other die after a pick from the history, a visit to React or a roll with no d20", async () => {
  const page = await open("#roll?v=2&seed=86");
  await roll(page, "2d20kl1 vs 15");
  await roll(page, "2d20kh1 vs 15");
  await page.locator(".entry").last().click();
  await visit(page, "react");
  await labelled(page, "Natural roll").fill("20");
  await visit(page, "table");
  await valueIn(page, "Natural").toBe("7");
  await fired(page).toEqual(["none", "none", "none", "full"]);
  await roll(page, "3d6");
  await valueIn(page, "Natural").toBe("");
  await fired(page).toEqual(["partial", "partial", "partial", "partial"]);
});

test("a die set by hand is shown as such, misses on a 1, and gives way to the next roll", async () => {
  const page = await open();
  await labelled(page, "Natural").fill("4");
  await labelled(page, "Attack").selectOption("Hit");
  await textsOf(page, ".hand b").toEqual(["Set by hand"]);
  await fired(page).toEqual(["full", "none", "partial", "none"]);
  await labelled(page, "Natural").fill("1");
  await fired(page).toEqual(["none", "none", "none", "full"]);
  await press(page, "Use the roll");
  await valueIn(page, "Natural").toBe("18");
  await labelled(page, "Natural").fill("4");
  await press(page, "Roll");
  await textsOf(page, ".hand").toEqual([]);
});

test("a turn goes from a weapon through its bonus and a d20 to a trigger", async () => {
  const page = await open();
  await press(page, "Choose a weapon");
  for (const [weapon, bonus] of [
    ["Broadsword", "+5"],
    ["Halberd", "+0"],
    ["Staff", "+4"],
    ["Bow", "+5"],
  ]) {
    await press(page, weapon);
    await textsOf(page, ".skill b").toEqual([bonus]);
  }
  expect(wasmOf(page)).toEqual(["catalog", "dicewright", "sheet"]);
  await labelled(page, "Flanking").check();
  await press(page, "Attack with the bow");
  const natural = Number(await page.locator('.turn [part="total"]').innerText()) - 7;
  const row = natural + 7 < 15 ? 2 : natural % 2;
  await outcomes(page.locator(".turn")).toEqual(["none", "none", "none"].with(row, "full"));
});

test("the character built under Choose takes the turn", async () => {
  const page = await open("#choose?v=2&step=ability:feat");
  await press(page.locator(".step"), "Open Weapon Training");
  await press(page.locator(".step"), "Take Sling");
  await page.getByLabel("Remove Weapon Training (Sling)").waitFor();
  await visit(page, "table");
  await press(page, "Choose a weapon");
  await press(page, "Sling");
  await textsOf(page, ".skill b").toEqual(["+5"]);
});
