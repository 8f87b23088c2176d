// The edit loop: builds what changed, and runs the tests that need no browser and install nothing.
// Arguments are filters, and may name any test: `npm run test:quick -- tests/odds`.
import { run } from "./shell.js";

const QUICK = ["dice", "odds", "check", "trigger", "sheet", "catalog"].map((folder) => `tests/${folder}/`);
const SLOW = ["**/fuzz.*", "**/memory.*", "**/limits.*", "**/roll20/**"].flatMap((files) => ["--exclude", files]);

const filters = process.argv.slice(2);
const needs = (folder: string) => filters.some((filter) => filter.includes(folder));

run("tsx", ["scripts/build.ts"]);
if (needs("foundry")) run("tsx", ["scripts/foundry.ts"]);
if (needs("www") || needs("browsers")) run("tsx", ["scripts/site.ts"]);
run("vitest", ["run", ...(filters.length ? filters : [...QUICK, ...SLOW])], { stdio: "inherit" });
