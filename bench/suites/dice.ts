// `evaluate` through the package beside its peers, on Node and in Chromium.
// PEER=path/to/module.js adds a peer: any module that exports `roll(notation, { context, seed })`.
import { parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { dist } from "../../scripts/build/entries.js";
import { root } from "../../scripts/shell.js";
import { launch, serve } from "../../tests/support/browser.js";
import { type Timings, timeCases, timeOptions, timeOwnCalls, timeTotals } from "../dice/cases.js";
import { printTable } from "../measure.js";

const peerPath = process.env.PEER && resolve(process.env.PEER);
const peerName = peerPath ? parse(peerPath).name : "";

function print(title: string, timings: Timings): void {
  const rows = Object.entries(timings);
  const [own = "", ...peers] = Object.keys(rows[0]?.[1] ?? {});
  const ratio = (times: Record<string, number>, peer: string) => (times[peer] ?? Number.NaN) / (times[own] ?? 0);
  const mean = (peer: string) => {
    const logs = rows.map(([, times]) => Math.log(ratio(times, peer))).filter(Number.isFinite);
    return Math.exp(logs.reduce((sum, log) => sum + log) / logs.length);
  };
  const cells = (times: Record<string, number>, peer: string): (string | number)[] =>
    peer in times ? [times[peer] ?? 0, ratio(times, peer)] : ["", ""];
  printTable(
    title,
    ["notation", own, ...peers.flatMap((peer) => [peer, "ratio"])],
    [
      ...rows.map(([notation, times]) => [notation, times[own] ?? 0, ...peers.flatMap((peer) => cells(times, peer))]),
      ["geometric mean", "", ...peers.flatMap((peer) => ["", mean(peer)])],
    ],
  );
}

async function inChromium(): Promise<[string, Timings, Timings, Timings]> {
  const contents = `
    import init from "dicewright";
    import { timeCases, timeOptions } from "./bench/dice/cases.ts";
    ${peerPath ? `import { roll } from ${JSON.stringify(peerPath)};` : ""}
    export async function run() {
      await init("/dist/dicewright.wasm");
      const peers = ${peerPath ? `{ ${JSON.stringify(peerName)}: roll }` : "{}"};
      return [timeCases(peers, false), timeCases(peers, true), timeOptions(peers)];
    }`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    format: "esm",
    write: false,
    external: ["crypto"],
  });
  const site = await serve({
    folders: { "/dist/": dist },
    pages: { "/": "", "/bench.js": outputFiles[0]?.text ?? "" },
  });
  const browser = await launch();
  const page = await browser.newPage();
  await page.goto(site.url);
  const timings = await page.evaluate<[Timings, Timings, Timings]>('import("/bench.js").then((bench) => bench.run())');
  await browser.close();
  site.close();
  return [browser.version(), ...timings];
}

const roll = peerPath && (await import(pathToFileURL(peerPath).href)).roll;
const peers = roll ? { [peerName]: roll } : {};
print("Node: µs a roll", timeCases(peers, false));
print("Node: µs a roll of a notation never seen before", timeCases(peers, true));
print("Node: µs a roll with options", timeOptions(peers));
printTable("Node: µs of other calls", ["call", "µs"], Object.entries(timeOwnCalls()));
print("Node: ns a total in bulk", timeTotals());

const [version, repeated, unseen, withOptions] = await inChromium();
print(`Chromium ${version}: µs a roll`, repeated);
print(`Chromium ${version}: µs a roll of a notation never seen before`, unseen);
print(`Chromium ${version}: µs a roll with options`, withOptions);
