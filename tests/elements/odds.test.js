import { expect, test } from "vitest";
import { heard, set, texts, useElements } from "./page.js";

const open = useElements();
const readout = (page) => texts(page.locator(".readout b"));

test("charts a notation from a worker that shares the page's wasm", async () => {
  const page = await open(`<dw-odds notation="2d6"></dw-odds>`, { isLoaded: false });
  await readout(page).toEqual(["16.67%", "58.33%", "58.33%"]);
  await texts(page.locator(".figures dd")).toEqual(["7", "7", "2.42", "2 to 12"]);
  await texts(page.locator(".bands tbody tr").last()).toEqual(["12 2.78%2.78%100%"]);
  expect(page.workers()).toHaveLength(1);
  expect(page.server.requests.filter((path) => /wasm|base64/.test(path))).toEqual(["/lib/dicewright.wasm"]);
});

test("works without its worker's script", async () => {
  const page = await open(`<dw-odds notation="1d4"></dw-odds>`, {
    site: { pages: { "/lib/elements.worker.js": "}" } },
  });
  await readout(page).toEqual(["25%", "100%", "25%"]);
});

test("any total can be read exactly, though the bars are bands", async () => {
  const page = await open(`<dw-odds notation="1d1000" mode="atLeast"></dw-odds>`);
  const [chart, total] = [page.getByRole("slider"), page.getByRole("spinbutton")];
  await total.fill("503");
  await readout(page).toEqual(["0.1%", "49.8%", "50.3%"]);
  await chart.press("ArrowLeft");
  expect(await chart.getAttribute("aria-valuetext")).toBe("At least 502: 49.9%");
  await chart.press("End");
  await chart.press("ArrowRight");
  expect(await total.inputValue()).toBe("1000");

  const { width } = await chart.boundingBox();
  await chart.click({ position: { x: width / 4, y: 20 } });
  expect(Math.abs((await total.inputValue()) - 250)).toBeLessThanOrEqual(2);

  await page.getByRole("button", { name: "At most" }).click();
  expect(await heard(page, "dw-mode")).toMatchObject([{ mode: "atMost" }]);
});

test("compares two notations, with a context that can't be posted", async () => {
  const page = await open("<dw-odds></dw-odds>");
  const context = "new Proxy({ stats: { str: 2 }, act() {} }, {})";
  await set(
    page,
    "dw-odds",
    `{ notation: "1d2 + @stats.str", compare: "1d4", mark: 4, options: { context: ${context} } }`,
  );
  await readout(page).toEqual(["50%", "25%", "50%", "25%", "100%", "100%"]);
  await texts(page.locator(".flag")).toEqual(["Rolled 4"]);
  await texts(page.locator(".figures p")).toEqual([
    expect.stringContaining("higher 62.5% of the time, and the second 12.5%"),
  ]);
  expect(page.workers()).toHaveLength(1);
});

test("charts a check's outcomes and values, and the degrees of a vs", async () => {
  const page = await open(`<dw-odds check="blades" inputs='{"pool": 1}'></dw-odds>`);
  await texts(page.locator(".outcomes tr")).toEqual(["Success 16.67%", "Partial success 33.33%", "Failure 50%"]);
  await texts(page.locator(".figures dd").last()).toEqual(["1 to 6"]);
  await set(page, "dw-odds", `{ check: undefined, notation: "1d20+5 vs 15" }`);
  await texts(page.locator(".outcomes b")).toEqual(["5%", "50%", "40%", "5%"]);
});

test("answers a 2,000-term sum, and only the last of several questions", async () => {
  const page = await open("<dw-odds></dw-odds>");
  await page.evaluate(async () => {
    const odds = document.querySelector("dw-odds");
    for (const notation of ["1d6", "2d6", Array(2000).fill("1d2").join("+")]) {
      odds.notation = notation;
      await Promise.resolve();
    }
    await odds.updateComplete;
  });
  await texts(page.locator(".figures dd").first()).toEqual(["3,000"]);
  expect(await heard(page, "dw-odds")).toHaveLength(1);
});

test("a refused notation leaves the last chart, as stale", async () => {
  const page = await open(`<dw-odds notation="1d4" lang="de"></dw-odds>`);
  await set(page, "dw-odds", "{}");
  await set(page, "dw-odds", `{ notation: "1/(1d2-1)" }`);
  await texts(page.locator("dw-odds[stale]").getByRole("alert")).toEqual(["Hier wird durch null geteilt."]);
  await texts(page.locator(".figures code")).toEqual(["1d4"]);
  await set(page, "dw-odds", `{ notation: "1d4" }`);
  expect(await page.locator("dw-odds[stale]").count()).toBe(0);
});
