// Runs the suites that are named, or all of them: `npm run bench -- dice size`.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { fail, root, run } from "../scripts/shell.js";

const all = readdirSync(join(root, "bench/suites"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length));
const named = process.argv.slice(2);
const unknown = named.find((name) => !all.includes(name));
if (unknown) fail(`There is no suite "${unknown}". The suites are ${all.join(", ")}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
// Each suite has a process of its own, so that none inherits another's heap or compiled code.
for (const suite of named.length ? named : all) {
  run(process.execPath, ["--expose-gc", "--import", "tsx", `bench/suites/${suite}.ts`], { stdio: "inherit" });
}
