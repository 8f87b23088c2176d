// Builds whatever is missing, then serves the demo page and the manual on localhost.
import { join } from "node:path";
import { preview } from "vite";
import { fail, root, run } from "./shell.js";

const asked = process.env.PORT?.trim() || undefined;
const port = Number(asked ?? 5173);
if (!Number.isInteger(port) || port < 0 || port > 65_535) {
  fail(`PORT must be a whole number from 0 to 65535, not "${asked}".`);
}

run("tsx", ["scripts/build.ts"]);
run("tsx", ["scripts/site.ts"]);

// A port that was asked for is kept to. The default gives way to the next free one.
const listening = { host: "127.0.0.1", port, strictPort: asked !== undefined };
const server = await preview({ root: join(root, "www"), preview: listening }).catch((error: Error) =>
  fail(`The page could not be served: ${error.message}. Set PORT to a free port.`),
);
console.log(`\ndicewright is at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it)`);
