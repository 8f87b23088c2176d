import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { evaluate } from "dicewright";
import { expect, test } from "vitest";
import { cli, scratchFolder } from "../support/cli.js";

test("--json prints the package's own result", () => {
  const { status, stdout } = cli("roll", "4d6kh3", "--seed", "1", "--json");
  expect([status, JSON.parse(stdout)]).toEqual([0, evaluate("4d6kh3", { seed: 1 })]);
});

test("a roll is a line, a tree and its subtotals", () => {
  expect(cli("roll", "2d6kh1[fire]+@str", "--faces", "2,5", "--var", "str=3").stdout).toBe(
    [
      "2d6kh1[~2~, 5] [fire] + @str[3] = 8",
      "",
      "2d6kh1[fire]+@str = 8",
      "├─ 2d6kh1 [fire] = 5",
      "│  └─ 2d6 = 7  2 (dropped), 5",
      "└─ + @str = 3",
      "",
      "fire: 5, unlabelled: 3\n",
    ].join("\n"),
  );
});

test("it takes a dialect, answers, and a context file as Windows saves it", () => {
  const file = join(scratchFolder(), "actor.json");
  writeFileSync(file, '\ufeff{\r\n"die": "d1"\r\n}');
  const { stdout } = cli(
    "roll",
    "-?{N|1}@{die}",
    "--dialect",
    "Roll20",
    "--context",
    file,
    "--answer",
    "N=3",
    "--json",
  );
  expect(JSON.parse(stdout).total).toBe(-3);
});

test("repeats are a line each and their totals, or a list in JSON", () => {
  expect(cli("roll", "2x 2d6kh1", "--faces", "2,5,4,1").stdout).toBe(
    "2d6kh1[~2~, 5] = 5\n2d6kh1[4, ~1~] = 4\n\n5, 4\n",
  );
  expect(JSON.parse(cli("roll", "1x 1d1", "--json").stdout)).toEqual([evaluate("1d1")]);
});

test("a variable may have a sign, a pasted minus or no leading zero", () => {
  const variables = ["a=+3", "b= −20", "c=.5"].flatMap((pair) => ["--var", pair]);
  expect(JSON.parse(cli("roll", "@a+@b+@c", ...variables, "--json").stdout).total).toBe(-16.5);
});

test("--choose picks a drop-down's option by its value, and --answer by its label", () => {
  const total = (flag) =>
    JSON.parse(cli("roll", "?{Slot|1,2|2,3}", "--dialect", "roll20", flag, "Slot=2", "--json").stdout).total;
  expect([total("--choose"), total("--answer")]).toEqual([2, 3]);
});

test("an error has carets under its place and its hint, and exits with 1", () => {
  const { status, stdout, stderr } = cli("roll", "1 + 3d6!", "--dialect", "foundry");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("  1 + 3d6!\n         ^\nhint: In foundry notation, write `1 + 3d6x`.");
});

test("a label can't drive the terminal", () => {
  expect(cli("roll", "1[\u001bc\u0007]").stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

test.each([
  [[]],
  [["roll"]],
  [["roll", "1d6", "--loud"]],
  [["roll", "1", "--dialect", "x"]],
  [["roll", "1d6", "+", "2"]],
])("the misuse %j prints the usage and exits with 2", (args) => {
  expect(cli(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage: dicewright") });
});

test("--help exits with 0", () => {
  expect(cli("roll", "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--seed") });
});
