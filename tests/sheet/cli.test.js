import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { d20 } from "dicewright/sheet";
import { expect, test } from "vitest";
import { cli, scratchFolder } from "../support/cli.ts";
import { HEADER } from "./support.js";

function file(content) {
  const path = join(scratchFolder(), "file");
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

const scout = { DexterityPoints: 40, RepeatingSkills: [{ Name: "Bow\u001b[2J\nx", Difficulty: "A", Points: 4 }] };

test("show prints the derived values, with a row's name as text", () => {
  const { status, stdout } = cli("sheet", "show", file(scout), "--set", "dexterity_mod=1");
  expect(status).toBe(0);
  expect(stdout).toContain("\ndexterity = 13\n");
  expect(stdout).toContain('_-0000000000000000001 "Bow\\u001b[2J\\nx"\n');
  expect(stdout).toContain("\n  level = 14\n");
  expect(stdout).not.toContain("dexterity_points");
});

test("show --all --json prints a character that can be read again", () => {
  const saved = cli("sheet", "show", file({ strength: 16 }), "--ruleset", "d20", "--all", "--json").stdout;
  expect(JSON.parse(saved)).toMatchObject({ strength: 16, strength_mod: 3 });
  expect(JSON.parse(cli("sheet", "show", file(saved), "--ruleset", file(d20), "--json").stdout).strength_mod).toBe(3);
});

test("explain prints a tree", () => {
  expect(cli("sheet", "explain", file(scout), "dexterity").stdout.split("\n")).toEqual([
    'dexterity = 12  ← dexterity_base + dexterity_mod + whole_bonus("dx")',
    "├─ dexterity_base = 12  ← 10 + trunc(dexterity_points / 20)",
    "│  └─ dexterity_points = 40 (entered)",
    "└─ dexterity_mod = 0 (default)",
    "",
  ]);
});

test("check points at a fault", () => {
  const path = file(`${HEADER}input level\nx = 1 + levl`);
  expect(cli("sheet", "check", path)).toEqual({
    status: 1,
    stdout: "",
    stderr: `${path}:3: error[UNKNOWN_NAME]: there is no attribute \`levl\`\n  x = 1 + levl\n          ^^^^\nhint: Did you mean \`level\`?\n`,
  });
  expect(cli("sheet", "check", "d20", "--print").stdout).toBe(d20);
});

test("a worker script can't end the element that it is pasted into", () => {
  const { status, stdout } = cli("sheet", "worker", file(`${HEADER}x = "</script><!--"`));
  expect(status).toBe(0);
  expect(stdout).not.toMatch(/<\/script|<!--|\ufffd/i);
});

test.for([
  ["a file that is not JSON", () => ["show", file("{")], 1, "INVALID_CHARACTER"],
  ["a newer character", () => ["show", file({ sheet_version: "9" })], 1, "NEWER_VERSION"],
  ["an unknown attribute", () => ["explain", file({}), "luck"], 1, "UNKNOWN_ATTRIBUTE"],
  ["a missing ruleset", () => ["worker", join(scratchFolder(), "none")], 1, "UNREADABLE_FILE"],
  ["an edit without a value", () => ["show", file({}), "--set", "level"], 2, "NAME=VALUE"],
])("%s is refused", ([, args, status, words]) => {
  expect(cli("sheet", ...args())).toEqual({ status, stdout: "", stderr: expect.stringContaining(words) });
});

test("a worker never says eval, and one that can't start lets the sheet's other handlers run", () => {
  const script = cli("sheet", "worker", "d20").stdout;
  expect(script).not.toMatch(/eval/i);
  const logged = [];
  const sheetScript = new Function("WebAssembly", "console", `${script}\nreturn "went on";`);
  expect(sheetScript(undefined, { error: (message) => logged.push(message) })).toBe("went on");
  expect(logged).toEqual([expect.stringContaining("could not start")]);
});
