import { expect, test } from "vitest";
import { labelled, outcomes, press, problemsOf, usePage } from "./page.js";

const open = usePage();
const card = (page) => page.getByLabel("Card: a title");

test("rows follow the natural roll, defence, escalation die, shield and conditions", async () => {
  const page = await open("#react");
  expect(await outcomes(page)).toEqual(["full", "full", "full", "none", "none", "partial"]);
  await labelled(page, "Escalation die").fill("2");
  await labelled(page, "Shield").selectOption("Yes");
  await labelled(page, "Target dazed").selectOption("Yes");
  expect(await outcomes(page)).toEqual(["full", "full", "none", "none", "full", "full"]);
  await labelled(page, "Natural roll").fill("9");
  await labelled(page, "Defence").fill("21");
  expect(await outcomes(page)).toEqual(["none", "none", "none", "full", "none", "none"]);
  await labelled(page, "Defence").fill("");
  expect(await outcomes(page)).toEqual(["partial", "none", "none", "partial", "none", "none"]);
});

test("each row has its reasons, its naturals and its chance", async () => {
  const page = await open("#react");
  expect(await page.locator(".chance").allInnerTexts()).toEqual(["75%", "40%", "25%", "15%", "0%", "0–15%"]);
  expect(await labelled(page, "Fires on 1, 3, 5").count()).toBe(1);
  expect(await page.locator(".reason.partial").innerText()).toContain("The target is dazed");
  await page.locator(".strip").first().getByText("3", { exact: true }).click();
  expect(await labelled(page, "Natural roll").inputValue()).toBe("3");
});

test("the sample card means the same in all six languages", async () => {
  const page = await open("#react");
  const tags = await page.locator(".tag").allTextContents();
  const titles = new Set();
  for (const locale of ["es", "pt", "fr", "de", "it", "en"]) {
    await labelled(page, "Language").selectOption(locale);
    expect(await page.locator(".tag").allTextContents(), locale).toEqual(tags);
    titles.add(await page.locator(".card h2").innerText());
  }
  expect(titles.size).toBe(6);
});

test("one click adds a suggested tag", async () => {
  const page = await open("#react");
  await card(page).fill("Claw\nNatural odd hit");
  await press(page, "Add the tag {odd hit}");
  expect(await card(page).inputValue()).toBe("Claw\nNatural odd hit{odd hit}");
});

test("faults show beside their inputs", async () => {
  const page = await open("#react");
  await card(page).fill("Claw\nRend {evn hit}");
  expect(await page.locator(".trigger .problem").innerText()).toContain("even");
  await labelled(page, "Natural roll").fill("21");
  expect(await problemsOf(labelled(page, "Natural roll"))).toContain("from 1 to 20");
  expect(await labelled(page, "Natural 18").count()).toBe(1);
});

test("rolling sets the natural roll", async () => {
  const page = await open("#react");
  await labelled(page, "Natural roll").fill("");
  await press(page, "Roll the d20");
  expect(await labelled(page, "Natural roll").inputValue()).toMatch(/^(1?\d|20)$/);
});
