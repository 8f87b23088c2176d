import { expect, test } from "vitest";
import { drawn, eventually, labelled, outcomes, press, roll, usePage } from "./page.js";

const open = usePage();
const wasmOf = (page) => page.fetched.flatMap((url) => /(\w+)-[\w-]+\.wasm$/.exec(url)?.[1] ?? []).sort();

test("a first visit shows a roll and lit rows, and loads only the dice", async () => {
  const page = await open();
  expect(await labelled(page, "Total").innerText()).toBe("25");
  expect(await labelled(page, "d20: 7, dropped").count()).toBe(1);
  expect(await outcomes(page)).toEqual(["full", "full", "partial", "none"]);
  expect(await page.locator(".triggers").innerText()).not.toContain("{");
  expect(wasmOf(page)).toEqual(["dicewright"]);
});

test("typed rows, in tags or prose, follow the d20", async () => {
  const page = await open();
  await page.getByLabel("Trigger rows").fill("Bite {20}\nNatural even hit\nFallo impar natural\nA plain effect");
  await roll(page, "1d20min20 vs 5");
  await labelled(page, "Natural").fill("20");
  expect(await outcomes(page)).toEqual(["full", "full", "none", "none"]);

  await labelled(page, "Seed").fill("86");
  await roll(page, "2d20kl1 vs 15");
  expect(await labelled(page, "Natural").inputValue()).toBe("7");
  expect(await outcomes(page)).toEqual(["none", "none", "full", "none"]);

  // Without a `vs`, nobody knows whether it hit.
  await roll(page, "2d20kh1");
  expect(await outcomes(page)).toEqual(["none", "partial", "none", "none"]);
});

test("a turn goes from a weapon through its skill and a roll to a trigger", async () => {
  const page = await open();
  await press(page, "Choose a weapon");
  await press(page, "Bow");
  expect(wasmOf(page)).toEqual(["catalog", "dicewright", "sheet"]);
  expect(await page.locator(".skill b").innerText()).toBe("14");
  await press(page, "Spend more points");
  expect(await page.locator(".skill b").innerText()).toBe("15");

  await press(page, "Attack with the bow");
  const total = Number(await page.locator(".success-roll b").innerText());
  const fired = total > 15 ? 2 : total % 2;
  expect(await outcomes(page.locator(".turn"))).toEqual(["none", "none", "none"].with(fired, "full"));

  await page.getByRole("navigation").getByText("Derive").click();
  expect(await labelled(page, "Bow points").inputValue()).toBe("8");
});

test("a weapon taken under Choose can be learnt at the table", async () => {
  const page = await open("#choose");
  await labelled(page, "Or pick a feat").selectOption("Weapon Training");
  await press(page, "Take Sling");
  await page.getByLabel("Remove Weapon Training (Sling)").waitFor();
  await page.getByRole("navigation").getByText("Table").click();
  await drawn(page);
  await press(page, "Choose a weapon");
  await press(page, "Sling");
  await press(page, "Learn it");
  await eventually(() => page.locator(".skill b").innerText()).toBe("12");
});
