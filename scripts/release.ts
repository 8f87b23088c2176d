// Makes what a release needs, in the folder `release`: the tarball, the Foundry module's zip and manifest, and the site.
import { cpSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

const release = join(root, "release");
rmSync(release, { recursive: true, force: true });
mkdirSync(release);

// Packing builds the package, which the other two are made from.
run("npm", ["pack", "--pack-destination", release]);
run("tsx", ["scripts/foundry.ts"]);
run("tsx", ["scripts/site.ts"]);

cpSync(join(root, "npm/foundry/dist/dicewright.zip"), join(release, "dicewright.zip"));
cpSync(join(root, "npm/foundry/dist/dicewright/module.json"), join(release, "module.json"));
cpSync(join(root, "www/dist"), join(release, "site"), { recursive: true });
console.log(`\n${release} holds ${readdirSync(release).join(", ")}`);
