// Builds the npm package into npm/dicewright/dist.
import { bundle } from "./build/bundle.js";
import { entries } from "./build/entries.js";
import { buildWasm } from "./build/wasm.js";

for (const entry of entries) buildWasm(entry);
await bundle();
