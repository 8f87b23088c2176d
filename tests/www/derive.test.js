import { readdirSync, readFileSync } from "node:fs";
import { gurps, readCharacter, Sheet } from "dicewright/sheet";
import { describe, expect, test } from "vitest";
import { entered } from "../../www/src/views/derive/entered.ts";
import { corpusPath, hasCorpus } from "../support/corpus.js";
import { drop, eventually, hashOf, labelled, optionsOf, PHONE, press, reload, textsOf, usePage } from "./page.js";

const open = usePage();
const shown = (page, name) => textsOf(page, `[data-name="${name}"] .value`);
const rowsIn = (page, section) => page.locator(`[data-section="${section}"] [data-row]`);
const names = (page, section) =>
  eventually(() => rowsIn(page, section).evaluateAll((rows) => rows.map((row) => row.ariaLabel)));

async function enter(page, name, text) {
  await page.locator(`input[name="${name}"]`).fill(text);
  await page.keyboard.press("Tab");
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return readFileSync(await download.path());
}

test("an edit is followed and saved, and a technique can pass its skill", async () => {
  const page = await open("#derive");
  await shown(page, "repeating_skills_1sword_level").toEqual(["15"]);
  await shown(page, "repeating_techniquesrevised_1feint_level").toEqual(["17"]);
  await enter(page, "dexterity_points", "80");
  await reload(page);
  await shown(page, "repeating_techniquesrevised_1feint_level").toEqual(["18"]);
  await optionsOf(page, "Your characters").toEqual(["Maren of the Fens (GURPS)", "The sample"]);
  expect(page.fetched.filter((url) => url.includes("catalog"))).toEqual([]);
});

test("a double click removes one row, and its Undo keeps a later edit", async () => {
  const page = await open("#derive");
  await rowsIn(page, "skills").nth(1).getByLabel("Remove").dblclick();
  await names(page, "skills").toEqual(["Broadsword", "Staff", "Shield", "Tracking"]);
  await enter(page, "dexterity_points", "80");
  await press(page, "Undo");
  await reload(page);
  await shown(page, "repeating_skills_2bow_level").toEqual(["15"]);
});

test("two tabs edit one sheet, and neither edit is lost", async () => {
  const first = await open("#derive");
  await enter(first, "character_name", "Zoë");
  const second = await open("#derive", { beside: first });
  await enter(second, "dexterity_points", "80");
  await shown(first, "repeating_skills_1sword_level").toEqual(["16"]);
  await enter(first, "repeating_skills_1sword_points", "12");
  await shown(second, "repeating_skills_1sword_level").toEqual(["17"]);
  await optionsOf(second, "Your characters").toEqual(["Zoë (GURPS)", "The sample"]);
});

test("characters of several rulesets are kept, and each comes back from its export", async () => {
  const page = await open("#derive");
  const files = [await exported(page)];
  await press(page, "13th Age");
  await enter(page, "character_name", "Émile");
  files.push(await exported(page));
  await drop(page, "skiff.rules", 'ruleset "Skiff" version "1" in v\ninput oars = 2\nspeed = oars * 3');
  await enter(page, "oars", "4");
  await shown(page, "speed").toEqual(["12"]);
  files.push(await exported(page));

  const elsewhere = await open("#derive");
  for (const file of files) {
    await drop(elsewhere, "export.json", file);
    await eventually(async () => JSON.parse(await exported(elsewhere))).toEqual(JSON.parse(file));
  }
  const kept = ["Unnamed (Skiff)", "Émile (13th Age)", "Maren of the Fens (GURPS)", "The sample"];
  await optionsOf(elsewhere, "Your characters").toEqual(kept);
});

test("a file is read as Windows saves it, and a faulty one leaves the character", async () => {
  const page = await open("#derive");
  const buffer = Buffer.from('\ufeff{"CharacterName": "Zoë",\r\n"DexterityPoints": 100}', "utf16le");
  await labelled(page, "Character file").setInputFiles({ name: "zoe.json", mimeType: "application/json", buffer });
  await optionsOf(page, "Your characters").toEqual(["Zoë (GURPS)", "The sample"]);
  await drop(page, "notes.txt", "not a character");
  await textsOf(page, ".problems .problem").toEqual([expect.stringMatching(/^notes\.txt.*JSON/)]);
  await optionsOf(page, "Your characters").toEqual(["Zoë (GURPS)", "The sample"]);
});

describe.skipIf(!hasCorpus)("real characters", () => {
  const gcs = (name) => readFileSync(corpusPath(`sheet/gcs/${name}`));

  test("a dropped .gcs is played on a phone, and travels whole in a link", async () => {
    const file = gcs("aboleth-mage-280a.gcs");
    const { calc, profile } = JSON.parse(file);
    const swing = calc.swing.replace("d", "d6");
    const page = await open("#derive", PHONE);
    await drop(page, "mage.gcs", file);
    await optionsOf(page, "Your characters").toEqual([`${profile.name} (GURPS)`, "The sample"]);
    await textsOf(page, ".report").toEqual([expect.stringContaining("Imported")]);
    await shown(page, "swing").toEqual([swing]);
    await rowsIn(page, "skills").first().locator("[data-roll]").tap();
    await textsOf(page, 'dw-sheet [part="outcome"]').toEqual([expect.stringMatching(/success|failure/i)]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

    const whole = new Sheet(gurps, JSON.parse(await exported(await open(hashOf(page)))));
    expect(whole.open()).toEqual({});
    expect(whole.get("swing")).toBe(swing);
  });

  test("what the page saves of a character opens to the same sheet", () => {
    const files = readdirSync(corpusPath("sheet/gcs")).filter(
      (name, index) => name.endsWith(".gcs") && index % 20 === 1,
    );
    for (const name of files) {
      const sheet = new Sheet(gurps, readCharacter(gcs(name)).attributes);
      sheet.open();
      const reopened = new Sheet(gurps, entered(sheet));
      reopened.open();
      expect(reopened.attributes(), name).toEqual(sheet.attributes());
    }
  });
});
