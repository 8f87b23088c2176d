// Opens the built module in headless Chromium, inside the model of Foundry in host/.
import { join } from "node:path";
import type { Page } from "playwright-core";
import { root } from "../../scripts/shell.js";
import { launch, serve } from "../support/browser.js";

export const moduleFolder = join(root, "npm/foundry/dist/dicewright");

/** Foundry may be served under a route prefix, so the tests always are. */
export const PREFIX = "/vtt/";

export interface World {
  generation?: 13 | 14;
  system?: { id: string; version: string };
  lang?: string;
  isGM?: boolean;
  theme?: "light" | "dark";
  /** The data of messages that are drawn during start-up. */
  messages?: object[];
  /** Values by "scope.key". */
  settings?: Record<string, unknown>;
  /** A held wasm file arrives when `release` is called. */
  wasm?: "held" | "missing" | "corrupt";
}

export interface Table {
  page: Page;
  /** What was thrown and not caught, or logged as a warning. */
  faults: string[];
  release(): Promise<void>;
  close(): Promise<void>;
}

export async function startFoundry() {
  const [browser, site] = await Promise.all([
    launch(),
    serve({
      folders: { [PREFIX]: join(root, "tests/foundry/host"), [`${PREFIX}modules/dicewright/`]: moduleFolder },
      // Not every host knows the type.
      types: { ".wasm": "application/octet-stream" },
    }),
  ]);

  // Loading a page again is much quicker than opening one.
  const spare: Page[] = [];

  async function open(world: World = {}): Promise<Table> {
    const page = spare.pop() ?? (await browser.newPage({ viewport: { width: 1000, height: 800 } }));
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "warning" && faults.push(line.text()));
    let letThrough = () => {};
    const gate = new Promise<void>((resolve) => {
      letThrough = resolve;
    });
    if (world.wasm) {
      await page.route("**/*.wasm", async (route) => {
        if (world.wasm === "held") await gate.then(() => route.continue());
        else await route.fulfill({ status: world.wasm === "missing" ? 404 : 200, body: "<html>" });
      });
    }
    const release = async () => {
      letThrough();
      await page.evaluate("game.modules.get('dicewright').api.ready.then(table.settle)");
    };
    const close = async () => {
      await page.removeAllListeners("pageerror").removeAllListeners("console").unrouteAll();
      spare.push(page);
    };
    await page.goto(site.url + PREFIX);
    await page.evaluate(`import("./boot.js").then(({ boot }) => boot(${JSON.stringify(world)}))`);
    if (world.wasm !== "held") await release();
    return { page, faults, release, close };
  }

  return { open, requests: site.requests, close: () => browser.close().finally(site.close) };
}
