// The elements and a pass through the page. tests/elements and tests/www go deeper, in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { expect, test } from "vitest";
import { dist } from "../../scripts/build/entries.js";
import { root } from "../../scripts/shell.js";
import { host } from "../package/visit.js";
import { inEachEngine, until } from "./engines.js";

const headers = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };
const [, PANEL] = /^```html\n(.*?)^```/ms.exec(readFileSync(join(root, "README.md"), "utf8"));
const PACKAGE = "/node_modules/dicewright/npm/dicewright/dist/";

/** Runs in the page. The elements that match, inside shadow roots too; or a property of each. */
function deepFind(selector, property) {
  const within = (scope) =>
    Array.from(scope.querySelectorAll("*")).flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const found = within(document);
  if (!property) return found[0];
  return found.map((element) => element.getAttribute(property) ?? String(element[property]).trim());
}

inEachEngine((driver) => {
  const element = (selector) => until(driver(), deepFind, selector);
  const all = (selector, property = "textContent") =>
    expect.poll(() => driver().executeScript(deepFind, selector, property), { timeout: 60_000 });

  /** Types over what an input holds. */
  async function type(selector, ...keys) {
    const focusAndSelect = (input) => [input.focus(), input.select()];
    await driver().executeScript(focusAndSelect, await element(selector));
    await driver()
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async function openPanel(body) {
    const pages = { "/": `<!doctype html><html lang="en"><meta charset="utf-8">${body}` };
    const script = `import "${PACKAGE}elements.js"; import init, { Sheet, d20 } from "${PACKAGE}sheet.js";
      await init(); document.querySelector("dw-sheet").sheet = new Sheet(d20);`;
    const server = await host({ folders: { [PACKAGE]: dist }, pages: { ...pages, "/sheet.js": script }, headers });
    await driver().get(server.url);
    return server;
  }

  test("the README's panel rolls, draws, charts in a worker, and lights its rows", async () => {
    const { requests } = await openPanel(PANEL);
    await all("[part=figures]").toEqual([expect.stringContaining("17.5")]);
    expect(requests).toContain(`${PACKAGE}elements.worker.js`);
    await type("input[role=combobox]", "3d1+20", Key.ENTER);
    await all("[part=total]").toEqual(["23"]);
    await all("[part~=die][role=img]", "aria-label").toHaveLength(3);
    await all("dw-triggers > p", "data-outcome").toEqual(["full", "none"]);
  });

  test("a faulty notation is shown in place, and the last chart is marked as stale", async () => {
    await openPanel(PANEL);
    await element("[part=chart]");
    await type("input[role=combobox]", "2d6+*");
    await all("input[role=combobox]", "aria-invalid").toEqual(["true"]);
    await all("dw-odds[stale]", "localName").toHaveLength(1);
  });

  test("a sheet follows an edit", async () => {
    await openPanel('<script type="module" src="sheet.js"></script><dw-sheet></dw-sheet>');
    await type("[name=strength]", "18", Key.TAB);
    await until(driver(), () => document.querySelector("dw-sheet").sheet.get("strength_mod") === 4);
    await all("dw-sheet[stale]", "localName").toEqual([]);
  });

  test("the page rolls, draws every view, and keeps its work through a reload", async () => {
    const { url } = await host({ folders: { "/": join(root, "www/dist") }, headers });
    await driver().get(url);
    await all(".fired .trigger", "data-outcome").toEqual(["full", "full", "partial", "none"]);
    await type("input[role=combobox]", "3d1+40", Key.ENTER);
    await all("[part=total]").toContain("43");

    const views = {
      roll: "[part=total]",
      odds: "[part=chart]",
      react: ".trigger",
      derive: "dw-sheet",
      choose: "select",
    };
    for (const [view, content] of Object.entries(views)) {
      await (await element(`nav [href="#${view}"]`)).click();
      await element(`nav [href="#${view}"][aria-current]`);
      await Promise.all([element(".snippet"), element(content)]);
      await all(".notices p").toEqual([]);
    }
    await driver().get(url);
    await all("input[role=combobox]", "value").toContain("3d1+40");
  });
});
