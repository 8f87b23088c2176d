import { describeCheck, games, rollCheck } from "dicewright";
import { expect, test } from "vitest";
import {
  chosenIn,
  eventually,
  hashOf,
  labelled,
  optionsOf,
  press,
  problemsOf,
  reload,
  textsOf,
  usePage,
  valueIn,
} from "./page.js";

const open = usePage();
const RULES = "The check’s rules";
const chances = (page) =>
  eventually(async () =>
    (await page.locator(".outcomes tr").allInnerTexts()).map((row) => row.replace(/\s+/g, " ").trim()),
  );
const letters = (text) => text.replace(/\W/g, "").toLowerCase();

test("every game is offered by name, and rolls what the package rolls", async () => {
  const page = await open("#roll?v=2&seed=kept");
  for (const text of Object.values(games)) {
    await labelled(page, "Game").selectOption(describeCheck(text).title);
    await press(page.locator("form"), "Roll");
    const inputs = JSON.parse(new URLSearchParams(hashOf(page)).get("inputs"));
    const { outcome } = rollCheck(text, inputs, { seed: "kept" });
    await eventually(async () => letters(await page.locator('.tray [part="outcome"]').innerText())).toBe(
      letters(outcome),
    );
  }
  await textsOf(page, ".entry").toHaveLength(Object.keys(games).length);
  await page.locator(".entry").last().click();
  await chosenIn(page, "Game").toBe(describeCheck(games.dnd5eAttack).title);
});

test("a game's odds follow its form, and a faulty input is named in its place", async () => {
  const page = await open('#odds?v=2&game=blades&inputs={"pool":"1"}');
  await chances(page).toContain("Failure 50%");
  const label = await page.locator(".inputs label").innerText();
  await labelled(page, label).fill("2");
  await chances(page).toContain("Failure 25%");
  await labelled(page, label).fill("-1");
  await problemsOf(page, label).toContain("pool");
  await page.locator("dw-odds[stale]").waitFor();
});

test("a push is part of the roll that is saved", async () => {
  const page = await open('#roll?v=2&game=yearZero&inputs={"base":"9","skill":"9","gear":"9"}');
  await press(page, "Roll");
  await press(page, "Push");
  await textsOf(page, ".entry small").toEqual(["rerolled"]);
  const dice = await page.locator(".tray .pick").allTextContents();
  await reload(page);
  await eventually(() => page.locator(".tray .pick").allTextContents()).toEqual(dice);
});

test("a check of one's own gets a form and its odds, and a fault is quoted", async () => {
  const page = await open("#odds");
  await press(page, "Write your own check");
  await chances(page).toContain("Dry 12.5%");
  const check = `check "Coin"\ninput need = 2 "Need"\nroll die = "1d4"\noutcome = if total(die) >= need then "heads" else "tails"`;
  await labelled(page, RULES).fill(check);
  await labelled(page, "Need").fill("4");
  await chances(page).toEqual(["Heads 25%", "Tails 75%"]);

  await labelled(page, RULES).fill(check.replace(">= need", ">= nede"));
  await textsOf(page, ".excerpt mark").toEqual(["nede"]);
  await page.locator("dw-odds[stale]").waitFor();
  await labelled(page, RULES).fill(check);
  await valueIn(page, "Need").toBe("4");

  await labelled(page, "Game").selectOption("Blades in the Dark");
  await press(page, "Edit a copy of its rules");
  await optionsOf(page, "Your checks").toEqual(["Blades in the Dark", "Coin", "The sample"]);
  expect(await labelled(page, RULES).inputValue()).toBe(games.blades);
});
