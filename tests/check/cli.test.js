import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkOdds, games, rollCheck } from "dicewright";
import { expect, test } from "vitest";
import { cli, scratchFolder } from "../support/cli.js";

test("play prints the outcome, the values and the dice", () => {
  const { status, stdout } = cli("play", "Blades", "pool=3", "--faces", "2,5,1");
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^Blades in the Dark: partial\nresult: 5\n\ndice: 3d6.*2, 5, 1/),
  ]);
  expect(cli("play", "genesys", "boost=2", "--faces", "1,4").stdout).toContain(
    "boost (blank), boost (success + advantage)",
  );
});

test("play --odds charts the outcomes and each value", () => {
  const { stdout } = cli("play", "blades", "pool=1", "--odds");
  expect(stdout).toMatch(/partial +33\.33% +█/);
  expect(stdout).toMatch(/result +1 +6 +3\.5/);
});

test("play --json prints what the package gives", () => {
  const printed = (...flags) => JSON.parse(cli("play", "gurps", "skill=12", "--json", ...flags).stdout);
  expect(printed("--seed", "1")).toEqual(rollCheck(games.gurps, { skill: 12 }, { seed: 1 }));
  expect(printed("--odds")).toEqual(checkOdds(games.gurps, { skill: 12 }));
});

test("a printed game can be changed and played, and its faults are shown in place", () => {
  const file = join(scratchFolder(), "mine.check");
  const { stdout } = cli("games", "apocalypse", "--print");
  writeFileSync(file, stdout.replace("2d6", "3d6kh2"));
  expect(cli("play", file, "bonus=1", "--faces", "1,5,4").stdout).toContain(": success");
  writeFileSync(file, stdout.replace("@bonus", "@bonsu"));
  expect(cli("games", file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/\^{6}\nhint: Did you mean `bonus`/),
  });
});

test("games lists each game with its inputs", () => {
  expect(cli("games").stdout).toContain("savageWorlds die= [modifier=0] [target=4]\n");
});

test.for([
  [["play", "blades"], 1, "MISSING_INPUT"],
  [["play", "chess"], 1, "neither a game nor a file"],
  [["play", "blades", "3"], 2, "NAME=VALUE"],
  [["play", "blades", "pool=1", "--odds", "--seed", "1"], 2, "rolls nothing"],
])("%j is refused", ([args, status, message]) => {
  expect(cli(...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
