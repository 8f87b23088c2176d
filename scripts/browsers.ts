// Finds the browsers that the tests drive. Where this runs as root with apt, missing ones are installed.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, which } from "./shell.js";
import { cache, conda } from "./tools.js";

const geckodriverFolder = join(cache, "geckodriver");

/** The paths of a browser and of its WebDriver server. */
interface Tools {
  browser: string;
  driver: string;
}

function firstOf(...paths: (string | undefined)[]): string | undefined {
  return paths.find((path) => path && existsSync(path));
}

function installWithApt(...packages: string[]): void {
  if (process.getuid?.() !== 0 || !which("apt-get")) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  attempt("apt-get", ["install", "-y", "-qq", ...packages], { env });
}

function findChromium(): Tools | undefined {
  const onMac = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  const onPath = ["chromium", "chromium-browser", "google-chrome", "chrome"].map((name) => which(name));
  const browser = firstOf(process.env.CHROME, ...onPath, onMac);
  const driver = process.env.CHROMEDRIVER ?? which("chromedriver");
  return browser && driver ? { browser, driver } : undefined;
}

/** Chromium or Chrome, which most tests need. */
export function chromiumTools(): Tools {
  if (!findChromium()) installWithApt("chromium", "chromium-driver");
  return (
    findChromium() ??
    fail(
      "Chromium or its driver is missing. On Debian, run `sudo apt-get install chromium chromium-driver`. " +
        "Elsewhere, install Chrome and chromedriver, and set CHROME and CHROMEDRIVER to their paths.",
    )
  );
}

const findFirefox = () => which("firefox-esr") ?? which("firefox");

/** The other two engines, or `undefined` for one that is missing. WebKit's driver finds its browser, and needs Xvfb. */
export function otherBrowsers(): { Firefox: Tools | undefined; WebKit: { driver: string } | undefined } {
  const browser = findFirefox();
  const geckodriver = firstOf(which("geckodriver"), join(geckodriverFolder, "bin/geckodriver"));
  const webkitDriver = which("xvfb-run") && which("WebKitWebDriver");
  return {
    Firefox: browser && geckodriver ? { browser, driver: geckodriver } : undefined,
    WebKit: webkitDriver ? { driver: webkitDriver } : undefined,
  };
}

export function installOtherBrowsers(): void {
  if (!findFirefox() || !otherBrowsers().WebKit) {
    installWithApt("--no-install-recommends", "firefox-esr", "webkit2gtk-driver", "xvfb", "xauth");
  }
  if (findFirefox() && !otherBrowsers().Firefox) conda(geckodriverFolder, "geckodriver");
}
