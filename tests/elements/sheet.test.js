import { readdirSync, readFileSync, statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { corpusPath, hasCorpus } from "../support/corpus.js";
import { heard, loadSheets, set, texts, useElements } from "./page.js";

const open = useElements();

async function openSheet(ruleset, attributes = {}, markup = "<dw-sheet></dw-sheet>") {
  const page = await open(markup);
  await loadSheets(page);
  await set(
    page,
    "dw-sheet",
    `{ sheet: (window.sheet = new sheets.Sheet(${ruleset}, ${JSON.stringify(attributes)})) }`,
  );
  return page;
}

const control = (page, name) => page.locator(`[name="${name}"]`);
const value = (page, name) => texts(page.locator(`[data-name="${name}"] .value`));
async function enter(locator, text) {
  await locator.fill(text);
  await locator.blur();
}

const SKIFF = `ruleset "Skiff" version "1" in version
input hull = 10
section cargo { input name input tons = 1 }
load = sum(cargo, tons)
speed = hull - load`;

test("a ruleset that describes nothing gets a working form", async () => {
  const page = await openSheet(JSON.stringify(SKIFF));
  await enter(page.getByLabel("Hull"), "12");
  await value(page, "speed").toEqual(["12"]);
  expect((await heard(page, "dw-change")).at(-1).changes).toEqual({ hull: 12, speed: 12 });

  await page.getByRole("button", { name: "Add to Cargo" }).click();
  await page.keyboard.type("<b>Salt");
  await enter(page.getByLabel("Tons"), "5");
  await value(page, "speed").toEqual(["7"]);

  await page.locator("[data-name=load]").click();
  await texts(page.locator(".explanation :is(code, .leaf)")).toEqual(["sum(cargo, tons)", "<b>Salt · Tons entered5"]);
  await enter(page.getByLabel("Tons"), "6");
  await texts(page.locator(".explanation summary")).toEqual(["Load 6"]);
});

test("a double click removes one row, and Undo puts it back", async () => {
  const cargo = { repeating_cargo_a_name: "Salt", repeating_cargo_a_tons: 4, repeating_cargo_b_name: "Tar" };
  const page = await openSheet(JSON.stringify(SKIFF), cargo);
  await page.getByRole("group", { name: "Salt" }).getByRole("button", { name: "Remove" }).dblclick();
  await value(page, "load").toEqual(["1"]);
  await texts(page.getByRole("status")).toEqual(["Removed Salt."]);
  await page.getByRole("button", { name: "Undo" }).click();
  await value(page, "load").toEqual(["5"]);
  expect(await page.evaluate("sheet.attributes()")).toMatchObject(cargo);
});

test("d20: a link follows its row, and says when that is gone", async () => {
  const page = await openSheet("sheets.d20", {
    repeating_gear_axe_name: "Axe",
    repeating_gear_axe_magic: 1,
    repeating_attacks_a_kind: "weapon",
  });
  const link = control(page, "repeating_attacks_a_weapon_id");
  await link.selectOption({ label: "Axe" });
  expect(await control(page, "repeating_attacks_a_to_hit").inputValue()).toBe("3");
  await enter(control(page, "repeating_gear_axe_name"), "Great axe");
  await texts(link.locator(":checked")).toEqual(["Great axe"]);
  await page.evaluate(`sheet.removeRow("repeating_gear_axe")`);
  await texts(link.locator(":checked")).toEqual(["Missing row"]);
});

test("13th Age: a roll button shows the roll and lights its triggers", async () => {
  const attack = {
    repeating_attacks_a_name: "Bite",
    repeating_attacks_a_effects: "Natural even hit: Grab it.\nNatural odd miss: Slip.",
  };
  const page = await openSheet("sheets.thirteenthAge", attack);
  await set(page, "dw-sheet", "{ options: { faces: [16] } }");
  await page.locator("[data-roll=repeating_attacks_a_attack]").click();
  await texts(page.locator("dw-roll .outcome")).toEqual(["Hit"]);
  await texts(page.locator("[data-outcome=full]")).toEqual([
    expect.stringContaining("1d8"),
    expect.stringContaining("Grab it."),
  ]);
  expect(await heard(page, "dw-roll")).toMatchObject([{ result: { outcome: "hit" } }]);

  await enter(control(page, "repeating_attacks_a_damage"), "");
  await page.locator("[data-roll=repeating_attacks_a_damage]").click();
  expect((await heard(page, "dw-error")).at(-1).diagnostic.code).toBe("NO_ROLL");

  await set(page, "dw-sheet", `{ lang: "es" }`);
  await texts(page.locator("summary").first()).toEqual(["Personaje"]);
  await texts(page.locator("[data-section=attacks] .roll")).toEqual(["TirarAtaque"]);
  await enter(control(page, "repeating_attacks_a_damage"), "2d6");
  expect(await page.locator("[data-section=attacks] .roll").count()).toBe(3);
});

test("GURPS: an edit touches only what it changed, and keeps the focus", async () => {
  const skills = Array.from({ length: 30 }, (_, id) => [`repeating_skills_s${id}_name`, `Skill ${id}`]);
  const page = await openSheet("sheets.gurps", Object.fromEntries(skills));
  await page.evaluate(() => {
    window.touched = new Set();
    const note = ({ target }) => window.touched.add(target.parentElement.closest("[data-name]")?.dataset.name);
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((records) => records.forEach(note)).observe(
      document.querySelector("dw-sheet").shadowRoot,
      everything,
    );
  });
  const points = control(page, "repeating_skills_s7_points");
  await points.fill("8");
  await points.press("Enter");
  const [{ changes }] = await heard(page, "dw-change");
  const touched = await page.evaluate(() => [...window.touched]);
  expect(touched).toContain("repeating_skills_s7_level");
  expect(Object.keys(changes)).toEqual(expect.arrayContaining(touched));
  expect(await points.evaluate((input) => input.matches(":focus"))).toBe(true);

  await page.getByRole("searchbox").fill("skill 2");
  expect(await page.locator("[data-section=skills] .row").count()).toBe(11);
});

test.for(["gurps", "d20", "thirteenthAge"])(
  "%s: after edits of every number, it shows what the sheet holds",
  async (name) => {
    const page = await openSheet(`sheets.${name}`);
    const wrong = await page.evaluate(() => {
      const all = (selector) => [...document.querySelector("dw-sheet").shadowRoot.querySelectorAll(selector)];
      for (const add of all(".add")) add.click();
      return all("input[type=number]").flatMap((input, index) => {
        input.value = 11 + (index % 7);
        input.dispatchEvent(new Event("change"));
        const isWrong = ({ name, value }) => value !== String(window.sheet.get(name) ?? "");
        return all("input[type=number]")
          .filter(isWrong)
          .map(({ name }) => `${name} after ${input.name}`);
      });
    });
    expect(wrong).toEqual([]);
    expect((await heard(page, "dw-change")).length).toBeGreaterThan(10);
  },
);

test("something that is no sheet leaves the last one on show, as stale", async () => {
  const page = await openSheet(JSON.stringify(SKIFF), {}, "<dw-sheet readonly></dw-sheet>");
  expect([await page.getByLabel("Hull").isEditable(), await page.getByRole("button", { name: "Add" }).count()]).toEqual(
    [false, 0],
  );
  await set(page, "dw-sheet", "{ sheet: { hull: 3 } }");
  await texts(page.locator("dw-sheet[stale] .fault")).toEqual(["sheet must be a Sheet of dicewright/sheet."]);
  await set(page, "dw-sheet", `{ sheet: new sheets.Sheet(sheets.d20, { sheet_version: "99" }) }`);
  await value(page, "speed").toEqual(["10"]);
  expect((await heard(page, "dw-error")).at(-1).diagnostic.code).toBe("NEWER_VERSION");
});

test("it catches up with edits that were made while it was out of the page", async () => {
  const page = await openSheet(JSON.stringify(SKIFF));
  await page.evaluate(() => {
    const element = document.querySelector("dw-sheet");
    element.remove();
    window.sheet.set({ repeating_cargo_a_tons: 3 });
    document.body.append(element);
  });
  await value(page, "speed").toEqual(["7"]);
  await page.evaluate("sheet.set({ repeating_cargo_a_tons: 4 })");
  await expect.poll(() => page.getByLabel("Tons").inputValue()).toBe("4");
});

describe.skipIf(!hasCorpus)("the corpus's largest GCS character", () => {
  test("fits a phone, and rolls its skills", async () => {
    const files = readdirSync(corpusPath("sheet/gcs")).map((name) => corpusPath(`sheet/gcs/${name}`));
    const [largest] = files.filter((file) => file.endsWith(".gcs")).sort((a, b) => statSync(b).size - statSync(a).size);
    const page = await openSheet("sheets.gurps", {});
    await page.setViewportSize({ width: 360, height: 740 });
    const attributes = `sheets.importCharacter(${JSON.stringify(readFileSync(largest, "utf8"))})`;
    await set(page, "dw-sheet", `{ sheet: (window.sheet = new sheets.Sheet(sheets.gurps, ${attributes})) }`);
    expect(await page.locator("[data-section=skills] .row").count()).toBe(
      await page.evaluate(`sheet.rows("skills").length`),
    );
    await page.locator("[data-section=skills] .roll").first().click();
    await texts(page.locator("dw-roll .outcome")).toEqual([expect.stringMatching(/success|failure/i)]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
