// Opens the built page from a sub-path, under the strictest policy that it promises to work with.
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { root } from "../../scripts/shell.js";
import { launch, serve } from "../support/browser.js";

export const VIEWS = ["table", "roll", "odds", "react", "derive", "choose"];
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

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

  async function newContext({ saved, ...options }) {
    const items = typeof saved === "string" ? { dicewright: saved } : { ...saved };
    const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
    const storageState = saved && { cookies: [], origins: [{ origin: site.url, localStorage }] };
    contexts.push(await browser.newContext({ storageState, reducedMotion: "reduce", ...options }));
    return contexts.at(-1);
  }

  /**
   * A page with its view drawn, in a browser of its own or in a tab `beside` another page. `saved` is the text in its
   * storage, or its texts by key, and `page.fetched` what it has fetched.
   */
  return async function open(hash = "", { beside, ...options } = {}) {
    const page = await (beside?.context() ?? (await newContext(options))).newPage();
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

export async function visit(page, view) {
  await page.locator(`nav [href="#${view}"]`).click();
  await page.locator(`nav [href="#${view}"][aria-current]`).waitFor();
  await drawn(page);
}

export async function reload(page) {
  await page.reload();
  await drawn(page);
}

export const labelled = (scope, label) => scope.getByLabel(label, { exact: true });
export const buttonNamed = (scope, name) => scope.getByRole("button", { name, exact: true });
export const press = (scope, name) => buttonNamed(scope, name).click();
export const hashOf = (page) => new URL(page.url()).hash;
export const notices = (page) => page.locator(".notices p").allInnerTexts();
export const valueIn = (page, label) => eventually(() => labelled(page, label).inputValue());
export const textsOf = (scope, selector) => eventually(() => scope.locator(selector).allInnerTexts());
export const totals = (page) => textsOf(page, '.tray [part="total"]');

/** The captions of a select's options. */
export const optionsOf = (page, label) => eventually(() => labelled(page, label).locator("option").allInnerTexts());

export function chosenIn(page, label) {
  return eventually(() => labelled(page, label).evaluate(({ selectedOptions }) => selectedOptions[0]?.text));
}

/** The messages that describe an input. */
export function problemsOf(page, label) {
  const read = (input) => input.getRootNode().getElementById(input.getAttribute("aria-describedby")).textContent.trim();
  return eventually(() => labelled(page, label).evaluate(read));
}

export function outcomes(scope) {
  return eventually(() => scope.locator(".trigger").evaluateAll((rows) => rows.map((row) => row.dataset.outcome)));
}

export async function roll(page, notation) {
  await labelled(page, "Notation").fill(notation);
  await press(page, "Roll");
}

/** Whether all of an element is within the window's height. */
export function isOnScreen(locator) {
  return eventually(() =>
    locator.evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight + 1;
    }),
  );
}

/** Drops a file on the view. */
export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
  await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
}
