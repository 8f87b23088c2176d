import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { root } from "../../scripts/shell.ts";
import { opened, row, techniqueChain } from "./support.js";

/** The megabytes of wasm memory after each of four runs of `round`, in a process of its own. */
function growth(round) {
  const script = `
    const { Instance } = WebAssembly;
    let memory;
    WebAssembly.Instance = new Proxy(Instance, {
      construct(target, args) {
        const instance = new Instance(...args);
        memory = instance.exports.memory;
        return instance;
      },
    });
    const { Sheet, gurps } = await import("dicewright/sheet");
    const attributes = ${JSON.stringify(techniqueChain(50))};
    const kept = new Sheet(gurps, attributes);
    const sizes = [];
    for (let run = 0; run < 4; run++) {
      ${round}
      sizes.push(memory.buffer.byteLength / 1e6);
    }
    console.log(JSON.stringify(sizes));`;
  return JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", script], { cwd: root }),
  );
}

test("a dropped sheet gives its memory back when it is collected", () => {
  const sizes = growth(`
    for (let count = 0; count < 20; count++) new Sheet(gurps, attributes).open();
    for (let tries = 0; tries < 3; tries++) await new Promise((resolve) => setTimeout(resolve, 10, gc()));`);
  expect(sizes[3]).toBeLessThan(sizes[0] * 1.5);
});

test("and also in a script that never yields to the collector", () => {
  const sizes = growth("for (let count = 0; count < 300; count++) new Sheet(gurps, attributes).open();");
  expect(sizes[3]).toBeLessThan(sizes[0] * 1.2);
});

test("rows, dangling ids, rulesets and failures leave nothing behind", () => {
  const sizes = growth(`
    for (let count = 0; count < 5000; count++) {
      const row = "repeating_melee_" + run + "-" + count;
      kept.set({ [row + "_melee_skill_row_id"]: "x" + run + count, [row + "_notes" + count]: "text" });
      kept.set({ [row + "_melee_skill_row_id"]: "y" + run + count });
      kept.removeRow(row);
      try { kept.removeRow("junk"); } catch {}
      try { new Sheet('ruleset "T" version "1" in v x = ' + (count % 2 ? "y" : count) + " z", {}); } catch {}
    }`);
  expect(sizes[3]).toBe(sizes[0]);
});

test("a sheet that had to make room for others carries on as it was", () => {
  const sheet = opened({
    Notes: "mine",
    ...techniqueChain(3),
    ...row("melee", "m", { melee_skill_row_id: "gone", skill: 9 }),
  });
  sheet.set({ sheet_version: "1" });
  const before = sheet.attributes();
  const large = techniqueChain(3000);
  for (let count = 0; count < 8; count++) opened(large);

  expect(sheet.set({ notes: "still mine" })).toEqual({ Notes: "still mine" });
  expect(sheet.attributes()).toEqual({ ...before, Notes: "still mine" });
  expect(sheet.set({ dexterity_mod: 1 }).repeating_techniquesrevised_t2_level).toBe(14);
});
