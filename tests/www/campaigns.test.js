import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { corpusPath, hasCorpus } from "../support/corpus.js";
import { drop, labelled, PHONE, press, textsOf, usePage } from "./page.js";
import { figure, offered, openFolder, step } from "./pcgen.js";

const open = usePage();

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "dicewright-www-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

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
  const page = await open("#choose?v=2&step=campaign&token=CHOOSE:LANG|ALL");
  await openFolder(page, join(folder, picked));
  await offered(page, "the token").toEqual(["Gull", "<img src=x>", "Whale"]);
  expect(await labelled(page, "Diagnostics").innerText()).toContain("gone.lst");
});

test("a folder with no campaign is refused", async () => {
  const page = await open("#choose?v=2&step=campaign");
  await openFolder(page, folderOf({ "notes.txt": "" }));
  await textsOf(page, ".problem").toContainEqual(expect.stringContaining("no .pcc file"));
});

test("all diagnostics can be reached, in order, and checked again after an edit", async () => {
  const feats = (count) =>
    Array.from({ length: count }, (_, index) => `Feat ${index}\tCATEGORY:FEAT\tMULT:YES\tCHOOSE:LANG|Lost ${index}`);
  const folder = folderOf({ "isles.pcc": "CAMPAIGN:Isles\nABILITY:feats.lst", "feats.lst": feats(130).join("\n") });
  const places = (count) => Array.from({ length: count }, (_, index) => `feats.lst:${index + 1}`);
  const page = await open("#choose?v=2&step=campaign");
  await openFolder(page, folder);
  const panel = page.locator(".panel", { hasText: "Check the data" });
  for (const _ of [50, 100]) await press(panel, "Show more of these 130");
  await textsOf(page, ".place").toEqual(places(130));
  writeFileSync(join(folder, "feats.lst"), feats(2).join("\n"));
  await openFolder(page, folder, "Check again");
  await textsOf(page, ".place").toEqual(places(2));
});

describe.skipIf(!hasCorpus)("real data", () => {
  const pcgen = corpusPath("pcgen");

  test("a Pathfinder fighter is built on a phone, from a campaign found by name", async () => {
    const page = await open("#choose?v=2&step=campaign", PHONE);
    await openFolder(page, pcgen);
    await labelled(page, "Search the campaigns").fill("core rulebook");
    await page.getByRole("button", { name: /^Start in .*Core Rulebook$/ }).click();
    await step(page, "Race");
    await press(page, "Take Dwarf");
    await step(page, "Class");
    await press(page, "Add a level Fighter");
    await step(page, "Scores");
    await labelled(page, "Strength").fill("18");
    await labelled(page, "Constitution").fill("14");
    await figure(page, "Fortitude").toBe("+5");

    await step(page, "Feats");
    await labelled(page, "Search this step").fill("power attack");
    await offered(page).toEqual(["Power Attack"]);
    await labelled(page, "Search this step").fill("e");
    await textsOf(page, ".step .excluded").toHaveLength(24);
    const overflows = await page
      .locator(".step .option")
      .evaluateAll(
        (cards) =>
          cards.filter((card) => card.scrollHeight > card.clientHeight + 1 || card.scrollWidth > card.clientWidth + 1)
            .length,
      );
    expect(overflows).toBe(0);
    expect(await page.locator(".step .offer").innerText()).not.toMatch(/PRE[A-Z]+:| ~ /);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  test("a dropped .pcg asks for its folder, shows PCGen's own figures, and is still there after a reload", async () => {
    const path = join(pcgen, "characters", "gen_rsrd_37_dwarf_druid3_bard3_fighter2");
    const { expect: expected } = JSON.parse(readFileSync(`${path}.json`, "utf8"));
    const showsFigures = async () => {
      await openFolder(page, pcgen);
      await figure(page, "Hit points").toBe(String(expected.hp));
      await figure(page, "Armour class").toBe(String(expected.ac.total));
      await figure(page, "Base attack").toBe(`+${expected.bab}`);
    };
    const page = await open("#choose");
    await drop(page, "hero.pcg", readFileSync(`${path}.pcg`));
    await textsOf(page, "h2").toEqual(["Open your PCGen folder"]);
    await showsFigures();
    await textsOf(page, ".report").toEqual([expect.stringContaining("Imported")]);
    await page.reload();
    await showsFigures();
  });
});
