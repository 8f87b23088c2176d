import { distribution } from "dicewright";
import { expect, test } from "vitest";
import { cli } from "../support/cli.js";

test("prints a table and a bar chart", () => {
  expect(cli("odds", "2d2").stdout.split("\n")).toEqual([
    "     min  max  mean  median  std dev",
    "2d2    2    4     3       3    0.707",
    "",
    "total  at least  chance",
    `    2      100%  25.00%  ${"█".repeat(20)}`,
    `    3    75.00%  50.00%  ${"█".repeat(40)}`,
    `    4    25.00%  25.00%  ${"█".repeat(20)}`,
    "",
  ]);
});

test("compares notations", () => {
  const { stdout } = cli("odds", "2d6", "1d@sides", "--var", "sides=12", "--at-least");
  expect(stdout).toMatch(/^ +12 +2\.78% +▌ +8\.33% +█▋$/m);
});

test("gives the degrees of a vs", () => {
  expect(cli("odds", "1d20+10 vs 15").stdout).toMatch(/critical success\n.* 5\.00% +15\.00% +50\.00% +30\.00%\n/);
});

test.for(["1000d6", "3d6!", "1d100/1d100"])("fits %s on a screen", (notation) => {
  const { status, stdout } = cli("odds", notation);
  expect(status).toBe(0);
  expect(stdout.split("\n").length).toBeLessThan(50);
});

test("prints JSON", () => {
  const { stdout } = cli("odds", "1d4x", "--dialect", "foundry", "--json");
  expect(JSON.parse(stdout)).toEqual([{ notation: "1d4x", ...distribution("1d4x", { dialect: "foundry" }) }]);
});

test("points at the fault, and prints no chart", () => {
  const { status, stdout, stderr } = cli("odds", "1d6", "2+1d8r<9");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("  2+1d8r<9\n    ^^^^^^");
});

test("refuses two views at once", () => {
  expect(cli("odds", "1d6", "--at-least", "--at-most").status).toBe(2);
});
