// Pages that hold the built elements, under a policy that allows no inline script or style.
import axe from "axe-core";
import { expect, onTestFinished } from "vitest";
import { dist } from "../../scripts/build/entries.js";
import { host, useBrowser } from "../package/visit.js";

export const POLICY = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

const STYLE = `:root { color-scheme: light dark } main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem }`;

/** `open(body)` gives a page in which `dw` is the package, and `heard` lists the elements' events. */
export function useElements() {
  const { newPage } = useBrowser();

  return async function open(body = "", { site, isLoaded = true, prepare } = {}) {
    const server = await host({
      folders: { "/lib/": dist },
      headers: POLICY,
      ...site,
      pages: {
        "/": `<!doctype html><html lang="en"><title>Elements</title><meta name="viewport" content="width=device-width">
          <link rel="stylesheet" href="style.css"><main>${body}</main>`,
        "/style.css": STYLE,
        ...site?.pages,
      },
    });
    const page = await newPage();
    page.setDefaultTimeout(20_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    onTestFinished(() => expect(faults).toEqual([]));
    await prepare?.(page);
    await page.goto(server.url);
    await page.evaluate(`(async () => {
      window.heard = [];
      for (const name of ["change", "error", "match", "mode", "odds", "point", "reroll", "roll", "submit"]) {
        document.addEventListener("dw-" + name, ({ type, detail }) => heard.push({ type, ...detail }));
      }
      window.dw = await import("/lib/dicewright.js");
      if (${isLoaded}) await dw.default();
      await import("/lib/elements.js");
    })()`);
    return Object.assign(page, { server });
  };
}

/** Sets an element's properties from source code, which can use `dw`, and waits until it has drawn them. */
export function set(page, selector, properties) {
  return page.evaluate(
    `Object.assign(document.querySelector(${JSON.stringify(selector)}), ${properties}).updateComplete`,
  );
}

export const heard = (page, type) => page.evaluate((type) => window.heard.filter((event) => event.type === type), type);

/** Asserts on the texts of a locator's elements, with their spaces collapsed, once they have settled. */
export function texts(locator) {
  const read = async () => (await locator.allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
  return expect.poll(read, { timeout: 10_000 });
}

/** Loads dicewright/sheet as `sheets`. */
export const loadSheets = (page) =>
  page.evaluate(`import("/lib/sheet.js").then((sheets) => (window.sheets = sheets).default())`);

export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ rules: { 'page-has-heading-one': { enabled: false } } })");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id}: ${target}: ${failureSummary}`),
  );
}
