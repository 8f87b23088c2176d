// Builds the demo page, from the built package, into www/dist, and the manual into its folder `manual`.
import { cpSync, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { dist } from "./build/entries.js";
import { root, run } from "./shell.js";

const manual = join(root, "www/dist/manual");

run("vite", ["build", "www", "--logLevel", "warn"]);
run("vitepress", ["build", "docs"]);

// The manual's live examples import the package's own files, as a page without a bundler does.
for (const file of readdirSync(dist).filter((name) => /^(?!cli|roll20)[\w-]+(\.worker)?\.(js|wasm|css)$/.test(name))) {
  cpSync(join(dist, file), join(manual, "package", file));
}
for (const file of readdirSync(join(root, "rulesets"), { recursive: true, encoding: "utf8" }).filter(extname)) {
  cpSync(join(root, "rulesets", file), join(manual, "rulesets", `${file}.txt`));
}
