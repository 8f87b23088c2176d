// The package's files served as they are, with no bundler.
import { describe, expect, test } from "vitest";
import { examples, importing, moduleOf, printing, readme, START_WORKER, workerOf } from "./examples.js";
import { DIST, projectWithTarball } from "./project.js";
import { downloads, host, pageWith, useBrowser } from "./visit.js";

const project = projectWithTarball();
const { linesAt, newPage } = useBrowser();

const policy = (text) => ({ headers: { "content-security-policy": text } });
const SCRIPTS = "script-src 'self' 'wasm-unsafe-eval'";

function site(main, { pages, ...options } = {}) {
  const all = { "/": pageWith("main.js"), "/main.js": main, ...pages };
  return host({ folders: { "/lib/": project.path(DIST) }, pages: all, ...options });
}

describe.for(examples)("$entry", (example) => {
  const script = `/lib/${example.name}.js`;

  test.for([
    ["a plain module script", {}],
    ["a host that sends the wrong type", { types: { ".wasm": "text/plain" } }],
    ["a Content-Security-Policy", policy(SCRIPTS)],
  ])("%s downloads its own wasm and no other", async ([, options]) => {
    const server = await site(moduleOf(example, script), options);
    expect(await linesAt(server.url, 1)).toEqual([example.answer]);
    expect(server.requests).toEqual(["/", "/main.js", script, `/lib/${example.name}.wasm`]);
  });

  test("a worker gets its first message", async () => {
    const server = await site(START_WORKER, { pages: { "/worker.js": workerOf(example, script) }, ...policy(SCRIPTS) });
    expect(await linesAt(server.url, 1)).toEqual([`first ${example.answer}`]);
  });

  test("the inline entry needs neither fetch nor init", async () => {
    const inline = `/lib/${example.name}.inline.js`;
    const server = await site(importing(example, inline) + printing(example), policy(`connect-src 'none'; ${SCRIPTS}`));
    expect(await linesAt(server.url, 1)).toEqual([example.answer]);
    expect(server.requests).toEqual(["/", "/main.js", inline]);
  });

  test("a page that may not fetch falls back to the copy in JavaScript", async () => {
    const server = await site(moduleOf(example, script), policy(`connect-src 'none'; ${SCRIPTS}`));
    expect(await linesAt(server.url, 1)).toEqual([example.answer]);
    expect(downloads(server)).toEqual([`${example.name}.base64`]);
  });

  test("a call before init says what to do", async () => {
    const main = `${importing(example, script)}
      try { ${example.code} } catch (error) { console.log([error.code, error.message, error.hint].join(" | ")); }`;
    expect(await linesAt((await site(main)).url, 1)).toEqual([
      `NOT_INITIALIZED | ${example.entry} was called before init() had loaded its wasm | ` +
        `First \`import init from "${example.entry}"\` and \`await init()\`.`,
    ]);
  });
});

describe("init", () => {
  const WASM = `"/lib/dicewright.wasm"`;
  const BYTES = `await (await fetch(${WASM})).arrayBuffer()`;

  /** A page that has imported the package. `outcome(promise)` is the error as data, or else the example's answer. */
  async function open(options) {
    const main = `
      import init, * as dicewright from "/lib/dicewright.js";
      const { ${readme.imports}, DicewrightError } = dicewright;
      const outcome = (loading) => loading.then(
        () => { ${readme.code} return answer; },
        (error) => error instanceof DicewrightError && error.toJSON(),
      );
      Object.assign(globalThis, { init, dicewright, outcome });`;
    const server = await site(main, options);
    const page = await newPage();
    await page.goto(server.url);
    return { server, page, run: (expression) => page.evaluate(`(async () => ${expression})()`) };
  }

  test.for([
    ["an address", WASM],
    ["a URL", `new URL(${WASM}, location)`],
    ["a response to come", `fetch(${WASM})`],
    ["a response", `await fetch(${WASM})`],
    ["an ArrayBuffer", BYTES],
    ["a typed array", `new Uint8Array(${BYTES})`],
    ["a compiled module", `await WebAssembly.compile(${BYTES})`],
    ["null for nothing", "null"],
  ])("takes %s", async ([, source]) => {
    const { server, run } = await open();
    expect(await run(`outcome(init(${source}))`)).toBe(readme.answer);
    expect(downloads(server)).toEqual(["dicewright"]);
  });

  test("loads once for calls at once, and not again for later ones", async () => {
    const { server, run } = await open();
    const outcomes = await run(`Promise.all([init(), init(), init(${WASM})].map(outcome))`);
    expect([...outcomes, await run("outcome(init())")]).toEqual(Array(4).fill(readme.answer));
    expect(downloads(server)).toEqual(["dicewright"]);
  });

  test("tries a second call's own source when the first call's fails", async () => {
    const { run } = await open();
    const outcomes = await run(`Promise.all([init("/gone.wasm"), init(${WASM})].map(outcome))`);
    expect(outcomes).toEqual([expect.objectContaining({ code: "LOAD_FAILED" }), readme.answer]);
  });

  test.for([
    ["a missing file", `"/gone.wasm"`, /\/gone\.wasm answered 404/],
    ["a page in the file's place", `"/"`, /sent as text\/html.*did not compile/],
    ["a download that was cut short", `(${BYTES}).slice(0, 5000)`, /WebAssembly\.compile/],
    ["another entry point's wasm", `"/lib/sheet.wasm"`, /another entry point or release/],
    ["a promise that fails", `Promise.reject(new Error("offline"))`, /offline/],
    ["a number", "7", /not an address, a Response, bytes or a WebAssembly\.Module/],
  ])("names the cause for %s, and can be called again", async ([, source, cause]) => {
    const { run } = await open();
    expect(await run(`outcome(init(${source}))`)).toMatchObject({
      code: "LOAD_FAILED",
      message: expect.stringMatching(cause),
      hint: expect.stringMatching(/init\(\) again.*dicewright\.wasm.*"dicewright\/inline"/),
    });
    expect(await run("outcome(init())")).toBe(readme.answer);
  });

  test("lists each place that it tried, and works once the network is back", async () => {
    const { server, page, run } = await open();
    await page.route("**/lib/*", (route) => route.abort());
    const { message } = await run("outcome(init())");
    expect(message).toContain(`fetching ${server.url}/lib/dicewright.wasm failed`);
    expect(message).toContain("then the copy in JavaScript");
    await page.unrouteAll();
    expect(await run("outcome(init())")).toBe(readme.answer);
  });

  test("names the policy that forbids wasm", async () => {
    const { run } = await open(policy("script-src 'self'"));
    expect(await run("outcome(init())")).toMatchObject({
      code: "LOAD_FAILED",
      message: expect.stringMatching(/did not compile.*Content Security/is),
      hint: expect.stringContaining("'wasm-unsafe-eval'"),
    });
  });

  test("says so where there is no WebAssembly", async () => {
    const { run } = await open();
    const { message } = await run("(delete globalThis.WebAssembly, outcome(init()))");
    expect(message).toContain("WebAssembly is missing or switched off");
  });

  test("comes before every function that needs the wasm, and those calls leave nothing behind", async () => {
    const { run } = await open();
    const calls = [
      ...["evaluate", "validate", "normalize", "listInputs", "criticalFormula"].map((name) => `${name}("1d6")`),
      ...["distribution", "preview", "degreeChances"].map((name) => `${name}("1d20 vs 10")`),
      ...["readTrigger", "suggestTriggers", "validateTrigger", "stripTriggerTags"].map((name) => `${name}("{hit}")`),
      'evaluateInline("[[1d6]]")',
      'rollTotals("1d6", 5)',
      'matchTrigger("Natural even hit", {})',
      'triggerChances("{hit}", "1d20")',
    ];
    for (const call of calls) {
      expect(await run(`outcome((async () => dicewright.${call})())`), call).toMatchObject({ code: "NOT_INITIALIZED" });
    }
    expect(await run("outcome(init())")).toBe(readme.answer);
  });
});
