import { afterAll, beforeAll, onTestFinished } from "vitest";
import { launch, serve } from "../support/browser.js";

export const pageWith = (script, type = "module") =>
  `<!doctype html><link rel="icon" href="data:,"><script type="${type}" src="${script}"></script>`;

/** Serves a site until the test ends. */
export async function host(site) {
  const server = await serve(site);
  onTestFinished(server.close);
  return server;
}

/** The wasm files and spare copies among the paths that a server was asked for, by entry point. */
export const downloads = ({ requests }) =>
  requests.flatMap((path) => /(?:dicewright|catalog|sheet)(?=[^/]*\.wasm$)|\w+\.base64/.exec(path) ?? []).sort();

/** One Chromium for the file's tests. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  async function newPage() {
    const page = await browser.newPage();
    page.setDefaultTimeout(0);
    onTestFinished(() => page.close());
    return page;
  }

  /**
   * Opens a page, and gives the first `count` different lines that it logs, sorted. An uncaught error fails it.
   * The paths that it asks for are added to `requests`.
   */
  async function linesAt(url, count, requests = []) {
    const page = await newPage();
    page.on("request", (request) => requests.push(new URL(request.url()).pathname));
    const lines = new Set();
    return new Promise((resolve, reject) => {
      page.on("pageerror", reject);
      page.on("console", (message) => {
        if (message.type() === "log" && lines.add(message.text()).size === count) resolve([...lines].sort());
      });
      page.goto(url).catch(reject);
    });
  }

  return { newPage, linesAt };
}
