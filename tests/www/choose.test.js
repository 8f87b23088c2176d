import { expect, test } from "vitest";
import { buttonNamed, eventually, labelled, optionsOf, press, problemsOf, textsOf, usePage, valueIn } from "./page.js";
import { figure, offered, step } from "./pcgen.js";

const open = usePage();
const JSON_BOX = "The character as JSON";

test("a character is built step by step, with its values beside it", async () => {
  const page = await open("#choose");
  const builder = page.locator(".step");
  await press(page, "New");
  await press(builder, "Take Peat Dwarf");
  await press(page, "Next: Class");
  await press(builder, "Add a level Warden");
  await buttonNamed(builder, "Remove a level of Warden").waitFor();
  await press(builder, "Add a level Warden");
  await press(page, "Next: Scores");
  await labelled(page, "Constitution").fill("14");
  await labelled(page, "Strength").fill("13");
  await textsOf(page, ".who").toEqual(["Peat Dwarf · Warden 2"]);
  await figure(page, "CON").toBe("16");
  await figure(page, "Fortitude").toBe("+6");
  await page.getByRole("button", { name: /^Fortitude/ }).click();
  await textsOf(page, ".parts td").toEqual(["+3", "+3"]);

  await step(page, "Feats");
  await offered(page).toContain("Heavy Blow");
  await press(builder, "Open Favourite Weapon");
  await offered(page).toEqual(["Broadsword", "Staff", "Bow"]);
  await press(builder, "Take Bow");
  await textsOf(page, ".abilities").toEqual(["Favourite Weapon (Bow)"]);
  await step(page, "Skills");
  await labelled(page, "Swim").fill("4");
  await figure(page, "Swim").toBe("+5");
  await optionsOf(page, "Your characters").toEqual(["Peat Dwarf Warden 2", "The sample"]);
  expect(page.fetched.filter((url) => url.includes("sheet"))).toEqual([]);
});

test("what is ruled out says why in plain words, and follows the character", async () => {
  const page = await open("#choose?v=2&step=ability:feat");
  await textsOf(page, ".step .excluded").toContainEqual(
    expect.stringMatching(/Heavy Blow\s+Needs: Strength 13 or more/),
  );
  await press(page.locator(".step"), "Take Sure Footing");
  await offered(page).toContain("Reed Dancer");
});

test("a double click takes back one pick, and a late Undo keeps the edits made since", async () => {
  const page = await open("#choose?v=2&step=ability:feat");
  await press(page.locator(".step"), "Take Sure Footing");
  await textsOf(page, ".held").toHaveLength(2);
  await page
    .locator(".held")
    .first()
    .dblclick({ delay: 100, position: { x: 20, y: 10 } });
  await textsOf(page, ".held").toEqual(["Sure Footing"]);
  await labelled(page, "Name").fill("Zoë");
  await press(page, "Undo");
  await textsOf(page, ".held").toEqual(["Sure Footing", "Favourite Weapon (Broadsword)"]);
  await valueIn(page, "Name").toBe("Zoë");
});

test("every example of a token has options", async () => {
  const page = await open("#choose");
  const firsts = {
    "New weapons": "Halberd",
    "Class skills": "Boating",
    Languages: "Riverspeak",
    "Lesser spells": "Marsh Light",
  };
  for (const [example, first] of Object.entries(firsts)) {
    await press(page.locator(".token"), example);
    await eventually(() => page.locator(".token .option b").first().innerText()).toBe(first);
  }
});

test("the form leaves the JSON box as it was typed, and a feat can be taken in either", async () => {
  const page = await open("#choose");
  await press(page, "Edit as JSON");
  await labelled(page, JSON_BOX).fill('{"race": "Reedling", ');
  await labelled(page, "Name").fill("Zoë");
  await press(page.locator(".step"), "Take Sure Footing");
  await textsOf(page, ".held").toContain("Sure Footing");
  await valueIn(page, JSON_BOX).toBe('{"race": "Reedling", ');

  await labelled(page, JSON_BOX).fill('{"race": "Reedling"}');
  await labelled(page, "Or pick a feat").selectOption("Gift of Tongues");
  await press(page.locator(".token"), "Take Reedsong");
  await offered(page, "the token").toEqual(["Wisp Signs"]);
});

test("each fault shows in its own place, and no old options stay under it", async () => {
  const page = await open("#choose");
  expect(await labelled(page, "Diagnostics").innerText()).toMatch(/feats\.lst:\d+[\s\S]*Barow Runes/);
  const token = labelled(page, "CHOOSE token");
  await token.fill("CHOOSE:LANG|Elvish");
  await textsOf(page, ".excerpt mark").toEqual(["Elvish"]);
  await token.fill("CHOOSE:LANG|TYPE=Secret");
  await offered(page, "the token").toEqual(["Eel Cant", "Wisp Signs"]);
  await token.fill("CHOOSE:LNG|ALL");
  await problemsOf(page, "CHOOSE token").toContain("LNG");
  await offered(page, "the token").toEqual([]);

  await token.fill("CHOOSE:LANG|TYPE=Secret");
  await press(page, "Edit as JSON");
  await labelled(page, JSON_BOX).fill("{");
  await problemsOf(page, JSON_BOX).toContain("not valid JSON");
  await labelled(page, JSON_BOX).fill('{"bab": "high"}');
  await problemsOf(page, JSON_BOX).toMatch(/bab/);
  await problemsOf(page, JSON_BOX).not.toMatch(/f64|i32/);
  await offered(page, "the token").toEqual([]);
});
