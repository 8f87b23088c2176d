// The ways of loading that tests/package tries in Chromium.
import { describe, expect, test } from "vitest";
import { dist } from "../../scripts/build/entries.js";
import { examples, importing, moduleOf, printing, START_WORKER, workerOf } from "../package/examples.js";
import { downloads, host } from "../package/visit.js";
import { inEachEngine, until } from "./engines.js";

const policy = (text) => ({ headers: { "content-security-policy": text } });
const SCRIPTS = "script-src 'self' 'wasm-unsafe-eval'";
const NO_FETCH = policy(`connect-src 'none'; ${SCRIPTS}`);

/** WebDriver can't read the console, so the page keeps its first line or uncaught error. */
const PAGES = {
  "/": '<!doctype html><link rel="icon" href="data:,"><script src="keep.js"></script><script type="module" src="main.js"></script>',
  "/keep.js": "console.log = (line) => { window.line ??= line; }; onerror = (message) => console.log(message);",
};

inEachEngine((driver) => {
  async function visit(main, { pages, ...options } = {}) {
    const server = await host({
      folders: { "/lib/": dist },
      pages: { ...PAGES, "/main.js": main, ...pages },
      ...options,
    });
    await driver().get(server.url);
    return { line: await until(driver(), () => window.line), downloads: downloads(server) };
  }

  describe.for(examples)("$entry", (example) => {
    const { name, answer } = example;
    const script = `/lib/${name}.js`;

    test.for([
      ["a plain module script", {}],
      ["a host that sends the wrong type", { types: { ".wasm": "text/plain" } }],
      ["a Content-Security-Policy", policy(SCRIPTS)],
    ])("%s downloads its own wasm and no other", async ([, options]) => {
      expect(await visit(moduleOf(example, script), options)).toEqual({ line: answer, downloads: [name] });
    });

    test("a worker gets its first message", async () => {
      const pages = { "/worker.js": workerOf(example, script) };
      expect((await visit(START_WORKER, { pages, ...policy(SCRIPTS) })).line).toBe(`first ${answer}`);
    });

    test("the inline entry needs neither fetch nor init", async () => {
      const main = importing(example, `/lib/${name}.inline.js`) + printing(example);
      expect(await visit(main, NO_FETCH)).toEqual({ line: answer, downloads: [] });
    });

    test("a page that may not fetch falls back to the copy in JavaScript", async () => {
      expect(await visit(moduleOf(example, script), NO_FETCH)).toEqual({ line: answer, downloads: [`${name}.base64`] });
    });
  });

  test("a policy that forbids wasm is named", async () => {
    const main = `import init from "/lib/dicewright.js"; init().catch(({ code, hint }) => console.log(code + hint));`;
    expect((await visit(main, policy("script-src 'self'"))).line).toMatch(/^LOAD_FAILED.*'wasm-unsafe-eval'/);
  });

  test("a seed gives the roll that it gives on Node, and the limits of nesting hold", async () => {
    const program = `
      const nested = (depth) => "(".repeat(depth) + "1d6" + ")".repeat(depth);
      const rolled = ["4d6kh3+2**1.5", "20d10!>8", nested(120)].map((text) => dicewright.evaluate(text, { seed: 7 }).total);
      return JSON.stringify([rolled, dicewright.validate(nested(5000))[0].code]);`;
    const main = `import * as dicewright from "/lib/dicewright.js"; await dicewright.default(); console.log((() => {${program}})());`;
    expect((await visit(main)).line).toBe(new Function("dicewright", program)(await import("dicewright")));
  });
});
