import { evaluate } from "dicewright";
import { expect, test } from "vitest";
import { labelled, press, problemsOf, roll, usePage } from "./page.js";

const open = usePage();
const total = async (page) => Number((await labelled(page, "Total").innerText()).replaceAll(",", "").replace("−", "-"));

test("a seeded roll shows the package's total, and each of its dice with its marks", async () => {
  const page = await open("#roll");
  await labelled(page, "Seed").fill("marks");
  const cases = [
    ["standard", "12d6r<2!kh5 + (2d8)!>4 + {3d4!, 1d6}kh1"],
    ["standard", "{3d4 + 3d6}s - 4dF"],
    ["standard", "floor(8d10>=6f1 * 2 / 3) + 4d6min3s"],
    ["foundry", "6d6x>4r1cs>3 + 3dc"],
    ["roll20", "9d6r2!>5mt + [[2d4]]"],
  ];
  for (const [dialect, notation] of cases) {
    await labelled(page, "Dialect").selectOption(dialect);
    await roll(page, notation);
    const result = evaluate(notation, { dialect, seed: "marks" });
    expect(await total(page), notation).toBe(result.total);
    for (const mark of ["kept", "dropped", "exploded", "rerolled", "success", "failure", "matched"]) {
      const drawn = await page.locator(`.tree .die${mark === "kept" ? ":not(.dropped)" : `.${mark}`}`).count();
      expect(drawn, `${mark} in ${notation}`).toBe(result.rolls.filter((die) => die.modifiers.includes(mark)).length);
    }
  }
});

test("an error is underlined as it is typed, with its hint, and the last roll stays", async () => {
  const page = await open("#roll");
  const input = labelled(page, "Notation");
  await input.fill("1d20 + @stt");
  expect(await page.locator(".marks mark.error").textContent()).toBe("@stt");
  await labelled(page, "Dialect").selectOption("foundry");
  await roll(page, "3d6!");
  expect(await problemsOf(input)).toContain("x");
  expect(await page.locator(".problem .hint").count()).toBe(1);
  await roll(page, "1/(1d1-1)");
  expect(await problemsOf(input)).toMatch(/zero/);
  expect(await total(page)).toBe(25);
});

test("pointing at a part, or tabbing to it, highlights its place", async () => {
  const page = await open("#roll");
  const highlighted = () => page.locator(".marks mark.pointed").textContent();
  await labelled(page, "d4: 3").hover();
  expect(await highlighted()).toBe("1d4");
  await page.getByRole("button", { name: "keep highest 1" }).focus();
  expect(await highlighted()).toBe("2d20kh1");
});

test("variables are taken as a list or as JSON", async () => {
  const page = await open("#roll");
  const variables = labelled(page, "Variables");
  for (const text of ["a.b = 2, c: −3;", ' {"a": {"b": 2}, "c": -3}', "@a.b=2; c=-3"]) {
    await variables.fill(text);
    await roll(page, "@a.b * @c");
    expect(await total(page), text).toBe(-6);
  }
  await variables.fill("a.b");
  expect(await problemsOf(variables)).toContain("a name and a value");
});

test("Roll20 queries are asked before the roll", async () => {
  const page = await open("#roll");
  await labelled(page, "Dialect").selectOption("roll20");
  await roll(page, "?{Size|Small,10|Large,20} + ?{Bonus|1}");
  expect(await total(page)).toBe(11);
  await labelled(page, "Size").selectOption("Large");
  await labelled(page, "Bonus").pressSequentially("15");
  await page.keyboard.press("Enter");
  expect(await total(page)).toBe(35);
});

test("every example rolls, and the history brings a roll back", async () => {
  const page = await open("#roll");
  const examples = await page.locator(".examples button").all();
  for (const example of examples) await example.click();
  expect(await page.locator(".history .entry").count()).toBe(examples.length);

  const oldest = page.locator(".history .entry").last();
  await oldest.click();
  expect(await labelled(page, "Notation").inputValue()).toBe("2d20kh1 + @str + @prof");
  expect(await total(page)).toBe(Number(await oldest.locator("b").innerText()));
});

test("tapping dice builds a notation", async () => {
  const page = await open("#roll");
  await press(page, "Start again");
  for (const sides of [6, 6, 100, 10]) await press(page, `Add a die of ${sides} sides`);
  expect(await labelled(page, "Notation").inputValue()).toBe("2d6 + 1d100 + 1d10");
});

test("a huge roll is totalled in full and drawn in part", async () => {
  const page = await open("#roll");
  await roll(page, "5000d1");
  expect(await total(page)).toBe(5000);
  expect(await page.locator(".tree .more").innerText()).toBe("and 4,800 more");
  await roll(page, Array(1500).fill("1").join("+"));
  expect(await total(page)).toBe(1500);
  expect(await page.locator(".tree .part").count()).toBe(200);
});
