import { expect, test } from "vitest";
import { heard, set, texts, useElements } from "./page.js";

const open = useElements();
const box = (page) => page.getByRole("combobox").first();
const formData = (page) => page.evaluate(() => Object.fromEntries(new FormData(document.forms[0])));

test("colours its tokens, and underlines an error as it is typed", async () => {
  const page = await open(`<dw-notation value="4d6kh3[fire]"></dw-notation>`, { isLoaded: false });
  await texts(page.locator(".colours :is(.dice, .modifier, .label)")).toEqual(["d", "kh", "[fire]"]);
  await box(page).fill("3x 2d6 + $");
  await texts(page.locator("mark.error")).toEqual(["$"]);
  expect(await box(page).getAttribute("aria-invalid")).toBe("true");
  await set(page, "dw-notation", `{ lang: "it" }`);
  await texts(page.locator(".fault")).toEqual(["$ non fa parte di questa notazione dei dadi."]);
});

test("takes part in a form", async () => {
  const page = await open(
    `<form><label for="n">Damage</label><dw-notation id="n" name="roll" value="1d8" required></dw-notation></form>`,
  );
  await page.evaluate(() => {
    window.sent = 0;
    document.forms[0].onsubmit = () => ++window.sent < 0;
  });
  const input = page.getByRole("combobox", { name: "Damage" });
  for (const text of ["", "2d", "2d6"]) {
    await input.fill(text);
    expect(await page.evaluate(() => document.forms[0].checkValidity())).toBe(text === "2d6");
    await input.press("Enter");
  }
  expect(await page.evaluate(() => window.sent)).toBe(1);
  expect(await heard(page, "dw-submit")).toMatchObject([{ notation: "2d6" }]);
  expect(await formData(page)).toEqual({ roll: "2d6" });

  await page.evaluate(() => document.forms[0].reset());
  expect(await formData(page)).toEqual({ roll: "1d8" });
  await set(page, "dw-notation", "{ disabled: true }");
  expect([await formData(page), await input.isDisabled()]).toEqual([{}, true]);
  await set(page, "dw-notation", "{ disabled: false }");
  await expect.poll(() => input.isDisabled()).toBe(false);
});

test("completes variables, level by level", async () => {
  const page = await open("<dw-notation></dw-notation>");
  await set(page, "dw-notation", "{ options: { context: { stats: { str: 3, dex: 1 }, level: 2 } } }");
  await box(page).pressSequentially("1d20+@s");
  await texts(page.locator("#menu code")).toEqual(["@stats."]);
  await box(page).press("ArrowDown");
  await box(page).press("Enter");
  await texts(page.getByRole("option")).toEqual(["@stats.str3", "@stats.dex1"]);
  await page.getByRole("option").last().click();
  expect(await page.evaluate(() => document.querySelector("dw-notation").value)).toBe("1d20+@stats.dex");
  await texts(page.locator(".fault, [role=option]")).toEqual([]);
  expect(await heard(page, "dw-submit")).toEqual([]);
});

test.for([
  ["standard", "4d6k", ["kh", "kl"]],
  ["foundry", "4d6x", ["x", "xo"]],
  ["standard", "1 + fl", ["floor("]],
  ["standard", "2d6[k", []],
  ["standard", "2d", []],
])("in %s, %s offers %j", async ([dialect, typed, offered]) => {
  const page = await open(`<dw-notation dialect="${dialect}"></dw-notation>`);
  await box(page).fill(typed);
  await texts(page.locator("#menu code")).toEqual(offered);
});

test("asks Roll20's queries, and a roll and a chart that follow it use the answers", async () => {
  const page =
    await open(`<dw-notation id="box" dialect="roll20" value="?{Bonus|1} + ?{Slot|Low,10|High,20|Top,20}"></dw-notation>
    <dw-roll for="box"></dw-roll><dw-odds for="box"></dw-odds>`);
  await page.getByLabel("Slot").selectOption("Top");
  await page.getByLabel("Bonus").fill("3");
  await texts(page.locator(".figures dd").first()).toEqual(["23"]);
  await page.getByLabel("Bonus").press("Enter");
  await texts(page.locator("dw-roll .total")).toEqual(["23"]);
  expect(await page.getByLabel("Slot").inputValue()).toBe("Top");
});

test("reads only the given spans, and shows a fault of rolling until the next edit", async () => {
  const page = await open(`<dw-notation value="/r 1d20 Attack"></dw-notation>`);
  await set(page, "dw-notation", "{ spans: [{ start: 3, end: 7 }], highlight: { start: 3, end: 7 } }");
  await texts(page.locator(".fault, mark.pointed")).toEqual(["1d20"]);
  await set(page, "dw-notation", `{ fault: { severity: "error", code: "OWN", message: "no <b>luck" } }`);
  await texts(page.locator(".fault")).toEqual(["No <b>luck."]);
  await box(page).fill("/r 1d12 Attack");
  await texts(page.locator(".fault")).toEqual([]);
});
