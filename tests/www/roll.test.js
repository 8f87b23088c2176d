import { evaluate } from "dicewright";
import { expect, test } from "vitest";
import {
  chosenIn,
  eventually,
  isOnScreen,
  labelled,
  PHONE,
  press,
  problemsOf,
  reload,
  roll,
  textsOf,
  totals,
  usePage,
  valueIn,
} from "./page.js";

const open = usePage();
const ROLL20 = "#roll?v=2&dialect=roll20";

test("a seeded roll shows the package's total in each dialect", async () => {
  const page = await open("#roll?v=2&seed=marks");
  for (const [dialect, notation] of [
    ["Standard", "12d6r<2!kh5 + (2d8)!>4 + {3d4!, 1d6}kh1"],
    ["Foundry", "6d6x>4r1cs>3 + 3dc"],
    ["Roll20", "9d6r2!>5mt + [[2d4]]"],
  ]) {
    await labelled(page, "Dialect").selectOption(dialect);
    await roll(page, notation);
    await totals(page).toEqual([String(evaluate(notation, { dialect: dialect.toLowerCase(), seed: "marks" }).total)]);
  }
});

test("a fault shows in a visitor's words, with its code as typed, and the last roll stays", async () => {
  const page = await open("#roll");
  await labelled(page, "Notation").fill("4d6kj");
  await problemsOf(page, "Notation").toMatch(/\bk?j\b/);
  await problemsOf(page, "Notation").not.toContain("Kj");
  await roll(page, "99999999d6");
  await problemsOf(page, "Notation").toMatch(/dice/);
  await problemsOf(page, "Notation").not.toMatch(/limits|maxDice/);
  await roll(page, "1/(1d1-1)");
  await problemsOf(page, "Notation").toMatch(/zero/);
  await totals(page).toEqual(["25"]);
});

test("a missing Foundry variable is warned of", async () => {
  const page = await open("#roll?v=2&dialect=foundry");
  await roll(page, "1d1 + @prof");
  await totals(page).toEqual(["1"]);
  await problemsOf(page, "Notation").toContain("prof");
});

test("pointing at a part highlights its place in the box", async () => {
  const page = await open("#roll");
  await labelled(page, "d4: 3").hover();
  await eventually(async () => (await page.locator("dw-notation mark").allTextContents()).join("")).toBe("1d4");
});

test("variables are taken as a list, on lines or as JSON", async () => {
  const page = await open("#roll");
  const texts = [
    "a.b = 2, c: −3;",
    ' {"a": {"b": 2}, "c": -4}',
    "@a.b=2; c=-5",
    "a.b = 2\r\nc = -6\n",
    "a.b = 2 c = -7",
  ];
  for (const [index, text] of texts.entries()) {
    await labelled(page, "Variables").fill(text);
    await roll(page, "@a.b * -@c");
    await totals(page).toEqual([String(6 + 2 * index)]);
  }
  await labelled(page, "Variables").fill("a.b = 2\nc");
  await problemsOf(page, "Variables").toContain("a name and a value");
});

test.each([
  ["?{Pick|3,8|4,9|5,10|8,13|9,14}d1", { 3: 8, 4: 9, 5: 10, 8: 13, 9: 14 }],
  ["1d1 ?{Pick|Blessed,+2|Plain,|Aided,+2|Cursed,-1}", { Aided: 3, Plain: 1, Cursed: 0, Blessed: 3 }],
])("every option of %s can be picked, and rolls its own value", async (notation, expected) => {
  const page = await open(ROLL20);
  await labelled(page, "Notation").fill(notation);
  for (const [label, total] of Object.entries(expected)) {
    await page.locator(".queries select").selectOption({ label });
    await press(page, "Roll");
    await totals(page).toEqual([String(total)]);
    expect(await page.locator(".queries option:checked").innerText()).toBe(label);
  }
});

test("a drop-down's answer from version 1 is still the option that was picked", async () => {
  const page = await open('#roll?v=1&dialect=roll20&notation=?{Level|3,8|8,13}d1&answers={"Level":"8"}');
  await press(page, "Roll");
  await totals(page).toEqual(["8"]);
});

test("an answer does not leak into the next macro with the same prompt", async () => {
  const page = await open(ROLL20);
  await labelled(page, "Notation").fill("10 + ?{Bonus|1}");
  await labelled(page, "Bonus").pressSequentially("15");
  await press(page, "Roll");
  await totals(page).toEqual(["25"]);
  await roll(page, "20 + ?{Bonus|2}");
  await totals(page).toEqual(["22"]);
});

test.each([
  ["/r 1d1+5 damage to the ogre", ["damage to the ogre"], ["6"]],
  ["/roll 2d1 + ?{Bonus|3} # Sneak", ["Sneak"], ["5"]],
  ["I hit AC [[1d1+9]], for [[2d1]].", ["I hit AC", "for"], ["10", "2"]],
  ["&{template:default} {{name=Axe}} {{Attack=[[1d1+@{str}]]}} {{Damage=[[3d1]]}}", ["Attack", "Damage"], ["5", "3"]],
])("the macro %s is rolled as pasted", async (macro, labels, expected) => {
  const page = await open("#roll");
  await roll(page, macro);
  await totals(page).toEqual(expected);
  await textsOf(page, ".tray > h2").toEqual(labels);
  await chosenIn(page, "Dialect").toBe("Roll20");
  await problemsOf(page, "Notation").toBe("");
});

test("every example rolls with the visitor's variables, and the history brings a roll back", async () => {
  const page = await open("#roll");
  await labelled(page, "Variables").fill("str = 100, mine = 1");
  const examples = await page.locator(".examples button").all();
  for (const example of examples) await example.click();
  await textsOf(page, ".entry").toHaveLength(examples.length);
  await valueIn(page, "Variables").toBe("str = 100, mine = 1, prof = 3, scale.monk.die = d8, abilities.dex.mod = 4");

  const oldest = page.locator(".entry").last();
  const total = await oldest.locator("b").innerText();
  await oldest.click();
  await valueIn(page, "Notation").toBe("2d20kh1 + @str + @prof");
  await totals(page).toEqual([total]);
  expect(Number(total)).toBeGreaterThan(103);
});

test("tapping dice builds a notation, and leaves the difficulty alone", async () => {
  const page = await open("#roll");
  await labelled(page, "Notation").fill("1d20 + 1d6 vs 15");
  for (const sides of [6, 4]) await press(page, `Add a die of ${sides} sides`);
  await valueIn(page, "Notation").toBe("1d20 + 2d6 + 1d4 vs 15");
  await press(page, "Start again");
  for (const sides of [6, 6, 100, 10]) await press(page, `Add a die of ${sides} sides`);
  await valueIn(page, "Notation").toBe("2d6 + 1d100 + 1d10");
  await page.goBack();
  await valueIn(page, "Notation").toBe("1d20 + 2d6 + 1d4 vs 15");
});

test("on a phone, an example and a pick from the history bring the roll onto the screen", async () => {
  const page = await open("#roll", PHONE);
  for (const target of [".examples button", ".entry"]) {
    await page.locator("footer").scrollIntoViewIfNeeded();
    await page.locator(target).last().tap();
    await isOnScreen(page.locator("section.tray")).toBe(true);
  }
});

test("huge rolls are totalled in full, and saved as their seeds", async () => {
  const page = await open("#roll");
  await roll(page, "10000d1");
  await totals(page).toEqual(["10,000"]);
  await roll(page, Array(2000).fill("1").join("+"));
  await reload(page);
  await totals(page).toEqual(["2,000"]);
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(20_000);
});

test("the guide follows the dialect", async () => {
  const page = await open("#roll?v=2&dialect=foundry");
  await page.getByText("A short guide").click();
  await textsOf(page, ".guide dt").toContain("rr");
  await labelled(page, "Dialect").selectOption("Standard");
  await textsOf(page, ".guide dt").not.toContain("rr");
});
