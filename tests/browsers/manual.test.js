// The manual's site, in Chromium.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/shell.js";
import { host, useBrowser } from "../package/visit.js";

const site = join(root, "www/dist");
const { newPage } = useBrowser();

async function open(path) {
  const [{ url }, page] = await Promise.all([host({ folders: { "/": site } }), newPage()]);
  await page.goto(`${url}/manual/${path}`);
  return page;
}

test("a search finds a section and leads to it", async () => {
  const page = await open("");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("#localsearch-input").fill("Content-Security-Policy");
  await page.locator('.result[href*="loading"]').first().click();
  await page.waitForURL(/loading\.html#/);
  expect(await page.locator("h1").innerText()).toMatch(/loading/i);
});

test("an example can be edited and run again", async () => {
  const page = await open("rolling.html");
  await page.getByRole("button", { name: "Run and edit" }).first().click();
  await page.getByRole("textbox").fill('import { evaluate } from "dicewright";\nevaluate("3d1+4").total; // => 0');
  await page.getByRole("button", { name: "Run again" }).click();
  expect(await page.frameLocator("iframe").getByText("3d1+4").innerText()).toBe('evaluate("3d1+4").total → 7');
});

test("every live example runs without an error", async () => {
  const page = await open("");
  const faults = [];
  page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.message}`));
  let count = 0;
  for (const file of readdirSync(join(site, "manual")).filter((name) => name.endsWith(".html"))) {
    await page.goto(new URL(file, page.url()).href);
    await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
    for (const example of await page.locator(".live-example").all()) {
      const isSilent = !/\/\/ =>|console\.log|<dw-/.test(await example.innerText());
      await example.locator("> button").click();
      if (!isSilent) await example.frameLocator("iframe").locator("pre, [part]").first().waitFor({ state: "attached" });
      count++;
    }
  }
  expect(faults).toEqual([]);
  expect(count).toBeGreaterThan(30);
});
