import { expect, test } from "vitest";
import { heard, set, texts, useElements } from "./page.js";

const open = useElements();
const dice = (page) => page.locator(".tree .die").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
const stored = (source) => `{ result: JSON.parse(JSON.stringify(${source})) }`;

test("draws a stored result with its dice, captions and shares", async () => {
  const page = await open("<dw-roll></dw-roll>");
  await set(page, "dw-roll", stored(`dw.evaluate("4d6kh3[fire] + 1d4[cold]", { faces: [3, 6, 2, 5, 3] })`));
  await texts(page.locator(".total")).toEqual(["17"]);
  await texts(page.locator(".brace")).toEqual(["4d6 = 16", "keep highest 3 fire = 14", "1d4 cold = 3"]);
  await texts(page.locator(".share")).toEqual(["14 fire", "3 cold"]);
  await texts(page.getByRole("status")).toEqual([expect.stringContaining("d6: 2, dropped")]);
  expect(await dice(page)).toEqual(["d6: 3", "d6: 6, critical", "d6: 2, dropped", "d6: 5", "d4: 3"]);

  await page.getByRole("img", { name: "d4: 3" }).hover();
  await texts(page.locator("mark")).toEqual(["1d4"]);
  expect((await heard(page, "dw-point")).at(-1).span).toEqual({ start: 15, end: 18 });
});

test("draws a result without downloading any wasm", async () => {
  const page = await open("<dw-roll></dw-roll>", { isLoaded: false });
  const parts = { type: "literal", value: 4, total: 4, start: 0, end: 1 };
  await set(page, "dw-roll", JSON.stringify({ result: { notation: "4", total: 4, rolls: [], parts } }));
  await texts(page.locator(".total")).toEqual(["4"]);
  expect(page.server.requests.filter((path) => /wasm|base64|worker|sheet/.test(path))).toEqual([]);
});

test("rolls on a press, and rerolls the dice that are picked", async () => {
  const page = await open(`<dw-roll notation="3d6kh2" rerollable></dw-roll>`, { isLoaded: false });
  await set(page, "dw-roll", "{ options: { faces: [2, 2, 5] } }");
  await page.getByRole("button", { name: "Roll 3d6kh2" }).click();
  await texts(page.locator(".total")).toEqual(["7"]);

  await set(page, "dw-roll", "{ options: { faces: [6] } }");
  await page.locator(".pick").nth(1).press("Space");
  await page.getByRole("button", { name: "Reroll 1 die" }).click();
  await texts(page.locator(".total")).toEqual(["11"]);
  expect(await dice(page)).toEqual(["d6: 2, dropped", "d6: 6, critical", "d6: 5"]);
  expect(await heard(page, "dw-roll")).toMatchObject([
    { result: { total: 7 } },
    { result: { total: 11 }, rerolled: [1] },
  ]);
});

test("a page can cancel a reroll", async () => {
  const page = await open("<dw-roll rerollable></dw-roll>");
  await set(page, "dw-roll", stored(`dw.evaluate("2d6", { faces: [1, 2] })`));
  await page.evaluate(() => document.addEventListener("dw-reroll", (event) => event.preventDefault()));
  await page.locator(".pick").first().click();
  await page.getByRole("button", { name: "Reroll 1 die" }).click();
  expect(await heard(page, "dw-reroll")).toMatchObject([{ dice: [0] }]);
  expect(await heard(page, "dw-roll")).toEqual([]);
});

test("repeats are a line each", async () => {
  const page = await open(`<dw-roll notation="3x 1d6"></dw-roll>`);
  await set(page, "dw-roll", "{ options: { faces: [4, 2, 6] } }");
  await page.getByRole("button").click();
  await texts(page.locator(".total")).toEqual(["4", "2", "6"]);
  expect(await heard(page, "dw-roll")).toHaveLength(3);
});

test("shows a check's outcome and symbols", async () => {
  const page = await open("<dw-roll></dw-roll>");
  await set(
    page,
    "dw-roll",
    stored("dw.rollCheck(dw.games.genesys, { ability: 1, difficulty: 1 }, { faces: [7, 1] })"),
  );
  await texts(page.locator(".outcome")).toEqual(["Success"]);
  expect(await dice(page)).toEqual(["Ability: Success + Advantage", "Difficulty: blank"]);
});

test("rolls a game by name, rerolls it and pushes it", async () => {
  const page = await open(
    `<dw-roll check="yearZero" inputs='{"base": 2, "skill": 0, "gear": 0}' rerollable></dw-roll>`,
  );
  const press = async (faces, name) => {
    await set(page, "dw-roll", `{ options: { faces: [${faces}] } }`);
    await page.getByRole("button", { name, exact: true }).click();
  };
  await press([1, 3], "Roll");
  await texts(page.locator(".outcome")).toEqual(["Failure"]);
  await page.locator(".pick").first().click();
  await press([6], "Reroll 1 die");
  await texts(page.locator(".share").first()).toEqual(["Successes 1"]);
  await press([6], "Push");
  await texts(page.locator(".share").first()).toEqual(["Successes 2"]);
  expect(await page.getByRole("button", { name: "Push" }).count()).toBe(0);
});

test("a fault is shown in place, over the last good roll", async () => {
  const page = await open("<dw-roll></dw-roll>");
  const isStale = () => page.locator("dw-roll[stale]").count();
  await set(page, "dw-roll", stored(`dw.evaluate("1d6", { faces: [4] })`));
  for (const bad of [
    `{ result: { total: 3 } }`,
    `{ result: "2d6" }`,
    "{ result: [7] }",
    "{ result: { outcome: 1 } }",
  ]) {
    await set(page, "dw-roll", bad);
    await texts(page.getByRole("alert")).toEqual(["This roll can't be read."]);
    await texts(page.locator(".total, .stale-note")).toEqual(["Out of date", "4"]);
    expect(await isStale()).toBe(1);
  }
  await set(page, "dw-roll", `{ notation: "20000d6" }`);
  await page.getByRole("button").click();
  await texts(page.getByRole("alert")).toEqual(["That is more than 10000 dice."]);

  await set(page, "dw-roll", stored(`dw.evaluate("2")`));
  expect([await isStale(), await page.getByRole("alert").count()]).toEqual([0, 0]);
});

test("labels stay text", async () => {
  const page = await open("<dw-roll></dw-roll>");
  await set(page, "dw-roll", stored(`dw.evaluate("1d6[<img src=x>] + 2[<b>]")`));
  await texts(page.locator(".label")).toEqual(["<img src=x>", "<b>"]);
  expect(await page.locator("img").count()).toBe(0);
});

test.for([
  [`"10000d6"`, "and 9,800 more"],
  [`Array(2000).fill("1d6").join("+")`, "and 1,801 more"],
])("draws part of %s, and counts the rest", async ([notation, rest]) => {
  const page = await open("<dw-roll></dw-roll>");
  await set(page, "dw-roll", `{ result: dw.evaluate(${notation}) }`);
  await texts(page.locator(".symbol").last()).toEqual([rest]);
  expect((await dice(page)).length).toBeLessThanOrEqual(200);
});

test("follows the page's language", async () => {
  const page = await open("<dw-roll></dw-roll>");
  await set(page, "dw-roll", stored(`dw.evaluate("2d20kh1", { faces: [3, 9] })`));
  await page.evaluate(() => document.documentElement.setAttribute("lang", "es-MX"));
  await texts(page.locator(".brace").last()).toEqual(["conservar el mayor = 9"]);
  expect(await dice(page)).toEqual(["d20: 3, descartado", "d20: 9"]);
});

test("a failed load is told in a visitor's words, and can be tried again", async () => {
  const prepare = (page) => page.route(/\.wasm$|base64/, (route) => route.abort());
  const page = await open(`<dw-roll notation="1d1"></dw-roll>`, { isLoaded: false, prepare });
  await texts(page.locator(".fault")).toEqual(["The dice could not be loaded. Check your connection and try again."]);
  expect(await heard(page, "dw-error")).toMatchObject([{ diagnostic: { code: "LOAD_FAILED" } }]);

  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await texts(page.locator(".fault")).toEqual([]);
  await page.getByRole("button").click();
  await texts(page.locator(".total")).toEqual(["1"]);
});

test("a second copy of the script leaves the tags alone", async () => {
  const page = await open(`<dw-die sides="8" face="5" marks="critical"></dw-die>`);
  const isFirst = `(async () => customElements.get("dw-die") !== (await import("/lib/elements.js?again")).DwDie)()`;
  expect(await page.evaluate(isFirst)).toBe(true);
  expect(await page.getByRole("img").getAttribute("aria-label")).toBe("d8: 5, critical");
});
