import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { eventually, labelled, press, problemsOf, usePage } from "./page.js";

const open = usePage();
const names = (page, list = "Options") => labelled(page, list).locator("b").allInnerTexts();

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "dicewright-www-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

test("options follow the character, and say why one is ruled out", async () => {
  const page = await open("#choose");
  await eventually(() => names(page, "Ruled out")).toContain("Heavy Blow");
  expect(await page.locator(".option", { hasText: "Heavy Blow" }).innerText()).toContain("PRESTAT:1,STR=13");
  expect(await page.locator(".option.partial b").allInnerTexts()).toEqual(["Known on the River"]);
  await labelled(page, "STR").fill("13");
  await eventually(() => names(page)).toContain("Heavy Blow");
  await press(page, "Take Sure Footing");
  await eventually(() => names(page)).toContain("Reed Dancer");
  expect(page.fetched.filter((url) => url.includes("sheet"))).toEqual([]);
});

test("a feat is picked and its choice taken", async () => {
  const page = await open("#choose");
  await labelled(page, "Or pick a feat").selectOption("Gift of Tongues");
  await labelled(page, "Race").selectOption("Reedling");
  await eventually(() => names(page)).toEqual(["Reedsong", "Wisp Signs"]);
  await press(page, "Take Reedsong");
  await eventually(() => names(page)).toEqual(["Wisp Signs"]);
  expect(await page.locator(".taken").innerText()).toBe("Took Gift of Tongues (Reedsong).");
});

test("every example has options", async () => {
  const page = await open("#choose");
  const firsts = {
    "New weapons": "Halberd",
    "Class skills": "Boating",
    Languages: "Riverspeak",
    "Lesser spells": "Marsh Light",
  };
  for (const [example, first] of Object.entries(firsts)) {
    await press(page, example);
    await eventually(async () => (await names(page))[0]).toBe(first);
  }
});

test("faults of the token, the character and the data each show in their own place", async () => {
  const page = await open("#choose");
  expect(await labelled(page, "Diagnostics").innerText()).toMatch(/feats\.lst:\d+[\s\S]*Barow Runes/);
  const token = labelled(page, "CHOOSE token");
  await token.fill("CHOOSE:LANG|TYPE=Secret");
  await eventually(() => names(page)).toEqual(["Eel Cant", "Wisp Signs"]);
  await token.fill("CHOOSE:LANG|Elvish");
  await eventually(() => page.locator(".marks mark").allTextContents()).toEqual(["Elvish"]);

  await page.getByText("Skills, languages and the rest").click();
  const json = labelled(page, "The character as JSON");
  await json.fill("{");
  expect(await problemsOf(json)).toContain("not valid JSON");
  await json.fill('{"classes": 3}');
  await eventually(() => problemsOf(json)).toMatch(/classes/);
  expect(await names(page)).toEqual(["Eel Cant", "Wisp Signs"]);
});

test.each([
  ["PCGen's own folder", ""],
  ["the data folder", "data"],
  ["one campaign's folder", "data/home/isles"],
])("the visitor's campaign loads from %s", async (_, picked) => {
  const folder = folderOf({
    "data/home/isles/isles.pcc":
      "CAMPAIGN:Isles\r\nLANGUAGE:Tongues.LST\r\nLANGUAGE:@/home/isles/more/old.lst\r\nRACE:gone.lst",
    "data/home/isles/tongues.lst": "Gull\n<img src=x>",
    "data/home/isles/more/old.lst": "Whale",
  });
  const page = await open("#choose?v=1&token=CHOOSE:LANG|ALL");
  await page.locator("progress").evaluate((bar) => {
    new MutationObserver(() => bar.value > 0 && document.body.classList.add("progressed")).observe(bar, {
      attributes: true,
    });
  });
  await labelled(page, "PCGen folder").setInputFiles(join(folder, picked));
  await eventually(() => names(page)).toEqual(["Gull", "<img src=x>", "Whale"]);
  expect(await labelled(page, "Diagnostics").innerText()).toContain("gone.lst");
  expect(await page.locator("body.progressed").count()).toBe(1);
});

test("a folder with no campaign is refused", async () => {
  const page = await open("#choose");
  await labelled(page, "PCGen folder").setInputFiles(folderOf({ "notes.txt": "" }));
  await eventually(() => problemsOf(labelled(page, "PCGen folder"))).toContain("no .pcc file");
});
