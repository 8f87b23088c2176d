// Opens the built page from a sub-path, under the strictest policy that it promises to work with.
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { root } from "../../scripts/shell.js";
import { launch, serve } from "../support/browser.js";

export const VIEWS = ["table", "roll", "odds", "react", "derive", "choose"];
export const PHONE = { width: 375, height: 700 };

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Retries until the value matches. The long wait only allows for a busy machine. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** Gives `open`. Each test fails if its pages threw, logged an error or asked another host for anything. */
export function usePage() {
  let browser;
  let site;
  const contexts = [];
  const faults = [];

  beforeAll(async () => {
    browser = await launch();
    const folders = { "/games/dice/": join(root, "www/dist") };
    site = await serve({ folders, headers: { "content-security-policy": POLICY } });
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    site.close();
  });

  /** A page with its view drawn. `saved` is the text in its storage, and `page.fetched` what it has fetched. */
  return async function open(hash = "", { saved, ...options } = {}) {
    const localStorage = [{ name: "dicewright", value: saved }];
    const storageState = saved && { cookies: [], origins: [{ origin: site.url, localStorage }] };
    const context = await browser.newContext({ storageState, reducedMotion: "reduce", ...options });
    contexts.push(context);
    const page = await context.newPage();
    page.fetched = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => (request.url().includes(site.url) ? page.fetched : faults).push(request.url()));
    await page.goto(`${site.url}/games/dice/${hash}`);
    await drawn(page);
    return page;
  };
}

/** Waits for the view, whose last part is its code. */
export function drawn(page) {
  return page.locator(".snippet").waitFor();
}

export const labelled = (page, label) => page.getByLabel(label, { exact: true });
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The messages that describe an input. */
export async function problemsOf(input) {
  return input
    .page()
    .locator(`#${await input.getAttribute("aria-describedby")}`)
    .innerText();
}

export function outcomes(scope) {
  return scope.locator(".trigger").evaluateAll((rows) => rows.map((row) => row.dataset.outcome));
}

export async function roll(page, notation) {
  await labelled(page, "Notation").fill(notation);
  await labelled(page, "Notation").press("Enter");
}
