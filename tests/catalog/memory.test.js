import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

/** Runs `step` many times in a process of its own, and gives the growth of wasm memory after the first few. */
function growth(step, count) {
  const script = `
    const { Instance } = WebAssembly;
    let memory;
    WebAssembly.Instance = new Proxy(Instance, {
      construct: (_, args) => { const instance = new Instance(...args); memory = instance.exports.memory; return instance; },
    });
    const { Catalog } = await import("dicewright/catalog");
    const feats = Array.from({ length: 5000 }, (_, n) => "Feat " + n + "\\tTYPE:T" + n + "\\tDESC:" + "x".repeat(200));
    const source = { entry: "main.pcc", files: { "main.pcc": "FEAT:feats.lst", "feats.lst": feats.join("\\n") } };
    const kept = Catalog.load(source);
    const run = async (count) => { for (let n = 0; n < count; n++) { ${step} } return memory.buffer.byteLength; };
    const before = await run(5);
    console.log((await run(${count})) - before);`;
  return Number(
    execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "--eval", script], { encoding: "utf8" }),
  );
}

const ONE_CATALOG = 1_000_000;

test("a catalog that is kept holds memory", () => {
  expect(growth("(globalThis.all ??= []).push(Catalog.load(source));", 20)).toBeGreaterThan(20 * ONE_CATALOG);
});

test.each([
  ["freed", "Catalog.load(source).free();"],
  ["dropped", "Catalog.load(source); gc(); await new Promise((resolve) => setTimeout(resolve, 5));"],
])("a catalog that is %s gives it back", (_, step) => {
  expect(growth(step, 40)).toBeLessThan(5 * ONE_CATALOG);
});

test("calls, good or failing, leave nothing behind", () => {
  const step = `
    kept.choose("ABILITY|FEAT|TYPE=T" + (n % 5000), { abilities: [{ key: "Feat 1", choices: ["a"] }] });
    try { kept.choose("ABILITY|FEAT|PC[" + n); } catch {}
    try { kept.choose("ABILITY|FEAT|PC", { languages: ["a", n] }); } catch {}`;
  expect(growth(step, 20_000)).toBeLessThan(ONE_CATALOG / 4);
});
