// Builds everything, then runs the linters, the type checker and every test.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromiumTools, installOtherBrowsers, otherBrowsers } from "./browsers.js";
import { fail, root, run } from "./shell.js";
import { nativeTools, wasmTools, withWasmPack } from "./tools.js";

const { browser, driver } = chromiumTools();
installOtherBrowsers();
const missing = Object.entries(otherBrowsers()).flatMap(([name, tools]) => (tools ? [] : name));
if (missing.length && process.env.CI) fail(`CI tests every browser, and could not install ${missing.join(" and ")}.`);

const native = { env: nativeTools(), stdio: "inherit" } as const;

run("tsx", ["scripts/build.ts"]);
run("tsx", ["scripts/foundry.ts"]);
run("tsx", ["scripts/site.ts"]);

run("cargo", ["fmt", "--all", "--check"], native);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"], native);
run("biome", ["ci", "--error-on-warnings", "."]);
for (const project of [".", "www", "npm/foundry", "docs/.vitepress"]) run("tsc", ["--project", project]);

run("cargo", ["test", "--locked", "--package", "dicewright-core"], native);

// Chromium won't start as root with its sandbox on; everyone else keeps it.
const args = ["--disable-background-networking", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
const capabilities = { "goog:chromeOptions": { binary: browser, args } };
writeFileSync(join(root, "crates/wasm/webdriver.json"), `${JSON.stringify(capabilities)}\n`);
run("wasm-pack", ["test", "--headless", "--chrome", "--chromedriver", driver, "--mode", "no-install", "crates/wasm"], {
  env: withWasmPack(wasmTools()),
  stdio: "inherit",
});

run("vitest", ["run"], { stdio: "inherit" });
if (!existsSync(join(root, "../shared/corpus"))) {
  console.log("The corpus tests were skipped: there is no ../shared/corpus beside this checkout.");
}
for (const name of missing) console.log(`The tests in ${name} were skipped: it or its driver is not installed.`);
