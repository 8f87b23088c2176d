import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { eventually, labelled, press, usePage } from "./page.js";

const open = usePage();
const value = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}: `) });
const upload = (page, buffer) =>
  labelled(page, "Character file").setInputFiles({ name: "scout.json", mimeType: "application/json", buffer });

test("an edit flashes just what it changed, and a value explains itself", async () => {
  const page = await open("#derive");
  await labelled(page, "Bow points").fill("8");
  const flashed = await page.locator(".changed").evaluateAll((all) => all.map((element) => element.ariaLabel));
  expect(flashed).toEqual([
    "Spent: 153. Explain",
    "Left: −3. Explain",
    "Bow level: 15. Explain",
    "Longbow level: 15. Explain",
  ]);
  await value(page, "DX").click();
  expect(await page.locator(".inspector").innerText()).toMatch(
    /dexterity_base \+ dexterity_mod[\s\S]*dexterity_points entered\s+60/,
  );
  await page.keyboard.press("Escape");
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("DX: 13. Explain");
  expect(page.fetched.filter((url) => url.includes("catalog"))).toEqual([]);
});

test("rows are added, linked and removed", async () => {
  const page = await open("#derive");
  await press(page, "Add skill");
  await page.keyboard.type("Whip");
  await labelled(page, "Whip points").fill("12");
  await press(page, "Add melee attack");
  await page.keyboard.type("Lash");
  const link = labelled(page, "Lash linked to");
  await link.selectOption({ label: "Whip" });
  expect(await value(page, "Lash level").innerText()).toBe("16");
  await press(page, "Remove Whip");
  expect(await link.locator(":checked").innerText()).toBe("Could not find Skill.");
  await link.selectOption({ label: "DX" });
  expect(await value(page, "Lash level").innerText()).toBe("13");
});

test("an attack is rolled against its level", async () => {
  const page = await open("#derive");
  await press(page, "Roll Sword cut");
  const faces = await page.locator(".success-roll .die").allTextContents();
  const total = faces.reduce((sum, face) => sum + Number(face), 0);
  expect(await page.locator(".success-roll p").innerText()).toBe(`${total} against 15`);
  expect(await page.locator(".damage").count()).toBe(total <= 15 ? 1 : 0);
});

test("a character is exported and imported, in each encoding that Windows saves", async () => {
  const page = await open("#derive");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const exported = await readFile(await download.path());

  for (const [encoding, name] of [
    ["utf8", "Zoë"],
    ["utf16le", "Émile"],
  ]) {
    await upload(page, Buffer.from(`\ufeff{"CharacterName": "${name}",\r\n"DexterityPoints": 100}`, encoding));
    await eventually(() => labelled(page, "Character name").inputValue()).toBe(name);
    expect(await value(page, "DX").innerText()).toBe("15");
  }
  await upload(page, exported);
  await eventually(() => value(page, "Broadsword level").allInnerTexts()).toEqual(["15"]);
});

test("a faulty file is refused, and the character stays", async () => {
  const page = await open("#derive");
  await upload(page, Buffer.from("not a character"));
  await eventually(() => page.locator(".problem").allInnerTexts()).toEqual([expect.stringContaining("not JSON")]);
  expect(await labelled(page, "Character name").inputValue()).toBe("Maren of the Fens");
});
