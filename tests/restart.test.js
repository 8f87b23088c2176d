import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { root } from "../scripts/shell.ts";

/**
 * Makes `call` with no stack left, then with a frame more, and so on until it works, which cuts it short at every
 * depth that it reaches. Gives the value of `after`. Optimised code takes less stack, so the engine is kept from it.
 */
function afterOverflows({ before, call, after }) {
  const script = `
    ${before}
    let [count, cutShort, hasWorked] = [0, 0, false];
    const call = () => ${call};
    call();
    (function dive() {
      try { dive(); } catch {}
      if (hasWorked) return;
      try { call(count++); hasWorked = true; } catch (error) { cutShort += error.code === "INTERNAL_ERROR"; }
    })();
    console.log(JSON.stringify({ cutShort, hasWorked, value: ${after} }));`;
  const flags = ["--no-wasm-dynamic-tiering", "--no-wasm-tier-up", "--input-type=module", "--eval", script];
  const { cutShort, hasWorked, value } = JSON.parse(execFileSync(process.execPath, flags, { cwd: root }));
  expect(cutShort).toBeGreaterThan(0);
  expect(hasWorked).toBe(true);
  return value;
}

test.each([
  ["a roll", "evaluate(nested(count))"],
  ["a roll with options", "evaluate(nested('@bonus+' + count), { context: { bonus: 1 } })"],
  [
    "a roll within a roll",
    "evaluate('1d6', { rollDie: () => evaluate(nested(count)).total && 1 }) && evaluate(nested(-count))",
  ],
  ["odds", "distribution(nested(count))"],
])("dice, odds and triggers work after a caller ran out of stack in %s", (_, call) => {
  const before = `
    import { distribution, evaluate, matchTrigger, render } from "dicewright";
    const nested = (bonus) => "(".repeat(100) + "1d1+" + bonus + ")".repeat(100);
    const stored = evaluate("2d6", { faces: [3, 4] });
    const texts = ["{even}", "Natural odd"];
    for (const text of texts) matchTrigger(text, {});`;
  const after = `[
    evaluate("3d1+2").total,
    evaluate("1d1+@bonus", { context: { bonus: 5 } }).total,
    distribution("2d2").values,
    render(stored),
    texts.reverse().map((text) => matchTrigger(text, { natural: 7 }).outcome),
  ]`;
  expect(afterOverflows({ before, call, after })).toEqual([5, 6, [2, 3, 4], "2d6[3, 4] = 7", ["full", "none"]]);
});

test("sheets keep their values after a caller ran out of stack in an edit", () => {
  const before = `
    import { Sheet } from "dicewright/sheet";
    const ruleset = 'ruleset "T" version "1" in v input a = 0 b = ' + "-(".repeat(20) + "a * 2" + ")".repeat(20);
    const [edited, bystander] = [1, 4].map((a) => new Sheet(ruleset, { a }));
    edited.open();
    bystander.open();`;
  const call = "[edited.set({ a: count }), new Sheet(ruleset + ' c = ' + count, {})]";
  const after =
    "[edited.get('b') / edited.get('a'), edited.set({ a: -3 }).b, bystander.get('b'), bystander.set({ a: 5 }).b]";
  expect(afterOverflows({ before, call, after })).toEqual([2, -6, 8, 10]);
});
