// Firefox and WebKit, through WebDriver. Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { afterAll, beforeAll, describe } from "vitest";
import { otherBrowsers } from "../../scripts/browsers.js";

const STARTERS = {
  async Firefox({ browser, driver }) {
    const options = new firefox.Options().setBinary(browser).addArguments("-headless");
    const builder = new Builder().forBrowser("firefox").setFirefoxOptions(options);
    return { driver: await builder.setFirefoxService(new firefox.ServiceBuilder(driver)).build() };
  },

  async WebKit({ driver }) {
    const port = await findFreePort("127.0.0.1");
    // A process group of its own, so that the X server and the browser end with the driver.
    const server = spawn("xvfb-run", ["--auto-servernum", driver, `--port=${port}`], {
      stdio: "ignore",
      detached: true,
    });
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 60_000);
    return {
      driver: await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build(),
      stop: () => process.kill(-server.pid),
    };
  },
};

/** Declares tests for each engine that is installed. They get a function that gives its WebDriver. */
export function inEachEngine(declare) {
  for (const [name, tools] of Object.entries(otherBrowsers())) {
    describe.skipIf(!tools)(name, () => {
      let engine;
      beforeAll(async () => {
        engine = await STARTERS[name](tools);
        await engine.driver.manage().window().setRect({ width: 1280, height: 1000 });
        console.log(`${name} ${(await engine.driver.getCapabilities()).getBrowserVersion()}`);
      });
      afterAll(() => engine?.driver.quit().finally(engine.stop));
      declare(() => engine.driver);
    });
  }
}

/** Runs a function in the page until it gives something truthy, and gives that. */
export function until(driver, script, ...args) {
  return driver.wait(() => driver.executeScript(script, ...args), 60_000, `waiting for ${script}`);
}
