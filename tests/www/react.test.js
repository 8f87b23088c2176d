import { expect, test } from "vitest";
import { isOnScreen, labelled, outcomes, PHONE, press, problemsOf, textsOf, usePage, valueIn } from "./page.js";

const open = usePage();
const CARD = "Card: a title, then one row to a line";

test("rows follow the natural roll, defence, escalation die, shield and conditions", async () => {
  const page = await open("#react");
  await outcomes(page).toEqual(["full", "full", "full", "none", "none", "partial"]);
  await labelled(page, "Escalation die").fill("2");
  await labelled(page, "Shield").selectOption("Yes");
  await labelled(page, "Target dazed").selectOption("Yes");
  await outcomes(page).toEqual(["full", "full", "none", "none", "full", "full"]);
  await labelled(page, "Natural roll").fill("9");
  await labelled(page, "Defence").fill("21");
  await outcomes(page).toEqual(["none", "none", "none", "full", "none", "none"]);
  await labelled(page, "Defence").fill("");
  await outcomes(page).toEqual(["partial", "none", "none", "partial", "none", "none"]);
});

test("the escalation die is added only by its switch, and a blank bonus is unknown", async () => {
  const page = await open("#react");
  await labelled(page, CARD).fill("Claw\nHit: 5 damage");
  await labelled(page, "Natural roll").fill("6");
  await textsOf(page, ".attack-roll p").toEqual(["15 vs 18"]);
  await outcomes(page).toEqual(["none"]);
  await labelled(page, "Add the escalation die to the attack").check();
  await textsOf(page, ".attack-roll p").toEqual(["18 vs 18"]);
  await outcomes(page).toEqual(["full"]);
  await labelled(page, "Attack bonus").fill("");
  await textsOf(page, ".attack-roll p").toEqual(["? vs 18"]);
  await outcomes(page).toEqual(["partial"]);
  await textsOf(page, ".chance").toEqual(["5–95%"]);
});

test("a row that names a number gets a field for it", async () => {
  const page = await open("#react");
  await labelled(page, CARD).fill("Gaze\nNatural roll above target's Wisdom: dazed");
  await outcomes(page).toEqual(["partial"]);
  await labelled(page, "Target’s wisdom").fill("15");
  await textsOf(page, ".chance").toEqual(["25%"]);
});

test("each row has its naturals and its chance", async () => {
  const page = await open("#react");
  await textsOf(page, ".chance").toEqual(["60%", "30%", "25%", "20%", "0%", "0–15%"]);
  expect(await labelled(page, "Fires on 1, 3, 5, 7").count()).toBe(1);
  await page.locator(".strip").first().getByText("3", { exact: true }).click();
  await valueIn(page, "Natural roll").toBe("3");
});

test("the sample card means the same in all six languages", async () => {
  const page = await open("#react");
  const tags = await page.locator(".tag").allTextContents();
  const titles = new Set();
  for (const language of ["Español", "Português", "Français", "Deutsch", "Italiano", "English"]) {
    await labelled(page, "Language").selectOption(language);
    expect(await page.locator(".tag").allTextContents(), language).toEqual(tags);
    titles.add(await page.locator(".card h2").innerText());
  }
  expect(titles.size).toBe(6);
});

test("one click adds a suggested tag, and takes nothing from the row", async () => {
  const page = await open("#react");
  await labelled(page, CARD).fill("Claw\nNatural odd hit: {1d6} damage");
  await press(page, "Add the tag {odd hit}");
  await valueIn(page, CARD).toBe("Claw\nNatural odd hit: {1d6} damage {odd hit}");
});

test("faults show beside their inputs, and a refused number lights nothing as sure", async () => {
  const page = await open("#react");
  await labelled(page, CARD).fill("Claw\nRend {evn hit}\nNatural 16+");
  await textsOf(page, ".card .fault").toEqual([expect.stringContaining("even")]);
  await labelled(page, "Natural roll").fill("21");
  await problemsOf(page, "Natural roll").toContain("from 1 to 20");
  await outcomes(page).toEqual(["partial", "partial"]);
  await valueIn(page, "Natural roll").toBe("21");
});

test("a roll sets the natural, with the first rows on a phone's screen", async () => {
  const page = await open("#react", PHONE);
  await textsOf(page, ".by-hand").toEqual(["Set by hand"]);
  await press(page, "Roll the d20");
  await textsOf(page, ".by-hand").toEqual([]);
  await valueIn(page, "Natural roll").toMatch(/^(1?\d|20)$/);
  await isOnScreen(page.locator(".trigger").first()).toBe(true);
});
