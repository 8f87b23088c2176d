import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { cli, scratchFolder } from "../support/cli.js";
import { campaign, places } from "./support.js";
import { world } from "./world.js";

/** Writes files to a new folder, and gives a function from a path in it to the whole path. */
function folderOf(files) {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return (path) => join(folder, path);
}

test("check passes sound data, and reports faults with their place", () => {
  const at = folderOf({
    ...campaign(world).files,
    "bad.pcc": "PCC:main.pcc\nFEAT:Bad.LST",
    "bad.lst": "\nX\tMULT:YES\tCHOOSE:LANG|Elvn\x1b",
  });
  expect(cli("catalog", "check", at("main.pcc"))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("0 errors"),
  });

  const { status, stdout } = cli("catalog", "check", at("bad.pcc"));
  expect([status, ...stdout.split("\n").slice(0, 2)]).toEqual([
    1,
    "Bad.LST:2: error[UNKNOWN_KEY]: there is no language `Elvn`",
    "hint: Did you mean `Elven`?",
  ]);
  expect(JSON.parse(cli("catalog", "check", at("bad.pcc"), "--json").stdout)).toMatchObject({
    errors: 1,
    warnings: 0,
    diagnostics: [{ line: 2 }],
  });
});

test("choose prints one option a line, or JSON", () => {
  const at = folderOf({ ...campaign(world).files, "hero.json": '\ufeff{"weaponProfs":["Bow","Knife"]}' });
  const choose = (...args) => cli("catalog", "choose", at("main.pcc"), ...args);
  expect(choose("Focus", "--character", at("hero.json"))).toEqual({
    status: 0,
    stdout: "Knife\nBow\n",
    stderr: "A weapon; options: 2\n",
  });
  expect(choose("ABILITY|FEAT|QUALIFIED[Dodge]", "--explain").stdout).toBe("Dodge\tfails PRESTAT:1,STR=13\n");
  expect(JSON.parse(choose("SPELLS|ALL", "--spell-lists", "character", "--json").stdout)).toEqual({
    options: [],
    diagnostics: [],
  });

  expect(choose("LANG|Elvn")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("  LANG|Elvn\n       ^^^^"),
  });
  expect(JSON.parse(choose("LANG|", "--json").stdout)).toMatchObject({ error: { code: "CHOOSE_SYNTAX" } });
  expect(choose("LANG|ALL", "--spell-lists", "mine").status).toBe(2);
  expect(choose("LANG|ALL", "--character", at("main.pcc")).status).toBe(1);
});

test("paths lead into the roots, and nowhere else", () => {
  const lines = ["@/core.lst", "&/sold.lst", "*/mine.lst", "../../secret.lst", "&/../secret.lst", "link.lst", "."];
  const at = folderOf({
    "data/set/main.pcc": lines.map((path) => `LANGUAGE:${path}`).join("\n"),
    ...{ "data/core.lst": "Core", "vendor/sold.lst": "Sold", "home/mine.lst": "Mine", "secret.lst": "Secret" },
  });
  symlinkSync(at("secret.lst"), at("data/set/link.lst"));
  const roots = ["--vendor", at("vendor"), "--homebrew", at("home")];

  expect(cli("catalog", "choose", at("data/set/main.pcc"), "LANG|ALL", ...roots).stdout).toBe("Core\nSold\nMine\n");
  expect(
    places(JSON.parse(cli("catalog", "check", "set/main.pcc", "--data", at("data"), ...roots, "--json").stdout)),
  ).toEqual([
    "PATH_OUTSIDE_ROOT set/main.pcc:4",
    "PATH_OUTSIDE_ROOT set/main.pcc:5",
    "UNREADABLE_FILE set/main.pcc:6",
    "UNREADABLE_FILE set/main.pcc:7",
  ]);
  expect(cli("catalog", "check", at("data/set/main.pcc"), "--data", at("vendor")).status).toBe(2);
  expect(cli("catalog", "check", at("nothing.pcc")).status).toBe(1);
});
