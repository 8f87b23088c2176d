import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, scratchFolder } from "../support/cli.js";

// «…» marks what `tag` adds.
const MONSTER = `# A comment that stays: Natural even hit
name: Natural even hit   # not a trigger
type: npc
items:
  - type: action
    system:
      hit2:   {name: «'»Natural 16+ if it«'»'s dazed«{16+ dazed}'», value: Natural 20}
      hit1:
        value: Natural odd hit
        name: Natural even hit«{even hit}»  # why
      hit3:
        name: 'Natural 1–5«{1-5}» '
      hit4:
        name: >-
          Natural odd hit against a
          target in heavy armor«{odd hit ??}»

      hit5:
        name: Natural even hit or miss while the warrior is staggered
      miss:
        name: Natural odd miss
  - type: action
    system:
      hit1: { name: Limited use }
      hit2: { name: "Natural 20{20}" }
      hit3: { name: "Natural 19+{5-1}" }
      hit4: { name: null }
      hit5: { name: &shared Natural 18+, value: *shared }
  - type: trait
    system: { hit1: { name: Natural 20 } }
---
type: power
system:
  trigger:
    value: "<p>\\xC9xito par 🎲«{even hit}»</p>\\n"
---
type: Power
data:
  trigger:
    value: | # old
      Miss for [[1d6]]« {miss}»
`;

const POWER = `{\n\t"type":"power", "big": 12345678901234567890,\n\t"system": {"trigger": {"value": "Natural 1\\u20135«{1-5}»"}}}`;

const untagged = (text) => text.replace(/«.*?»/g, "");
const tagged = (text) => text.replace(/[«»]/g, "");

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), content);
  }
  return { folder, read: (name) => fs.readFileSync(join(folder, name), "utf8") };
}

describe("tag", () => {
  test("lists a text once, however many aliases it has", () => {
    const { folder } = folderOf({ "a.yml": `- &a Natural even hit\n${"- data: { hit1: *a }\n".repeat(3)}` });
    expect(cli("tag", folder).stderr).toContain("Left for a person: 1.");
  });

  test.each([
    ["LF", (text) => text],
    ["CRLF and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["CR", (text) => text.replaceAll("\n", "\r")],
  ])("with %s, changes nothing but the strings, and nothing on a second run", (_, saved) => {
    const files = { "a/monster.YML": saved(MONSTER), "b/power.json": saved(POWER) };
    const { folder, read } = folderOf(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, untagged(text)])),
    );
    const first = cli("tag", folder, "--write");
    expect(first).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("Tagged: 7. Files: 2. Left for a person: 2."),
    });
    expect(first.stderr).toMatch(/monster.YML:19: .* is ambiguous.*\n {2}\{even staggered\}/);
    for (const [name, text] of Object.entries(files)) expect(read(name)).toBe(tagged(text));

    const inode = () => fs.statSync(join(folder, "b/power.json")).ino;
    const before = inode();
    expect(cli("tag", folder, "--write").stderr).toContain("Tagged: 0.");
    expect([inode(), fs.readdirSync(join(folder, "b"))]).toEqual([before, ["power.json"]]);
  });

  test("shows a diff unless told to write", () => {
    const { folder, read } = folderOf({ "power.json": untagged(POWER) });
    const { status, stdout } = cli("tag", folder);
    const [was, is] = [untagged, tagged].map((version) => version(POWER).split("\n")[2]);
    const file = join(folder, "power.json");
    expect([status, stdout]).toEqual([0, `--- ${file}\n+++ ${file}\n@@ -3 +3 @@\n-${was}\n+${is}\n`]);
    expect(read("power.json")).toBe(untagged(POWER));
  });

  test("names each unreadable file with its cause, and goes on", () => {
    const broken = {
      "a.yml": "type: power\nsystem: [\n",
      "b.json": `${untagged(POWER).slice(0, -1)},}`,
      "c.yaml": Buffer.from("\ufeffname: x", "utf16le"),
      "d.json": "[".repeat(100_000),
    };
    const { folder, read } = folderOf({ ...broken, "empty.yml": "", "notes.txt": "[", "z.json": untagged(POWER) });
    const { status, stderr } = cli("tag", join(folder, "missing"), folder, "--write");
    expect(status).toBe(1);
    const named = stderr.match(/[\w.]+(?=(:\d+)?: error\[UNREADABLE_FILE\])/g).filter((name) => !/^\d+$/.test(name));
    expect(named).toEqual(["missing", ...Object.keys(broken)]);
    expect(stderr).toContain("Save the file as UTF-8");
    expect([read("b.json"), read("z.json")]).toEqual([broken["b.json"], tagged(POWER)]);
  });

  test.each([
    [
      "json",
      '{"type":"power","system":{"trigger":{"value":"Hit"}},"system":{"trigger":{"value":"Hit","value":"Hit«{hit}»"}}}',
    ],
    ["yml", "type: power\nsystem:\n  trigger: {value: Hit}\n  trigger:\n    value: Crit\n    value: Miss«{miss}»\n"],
  ])("of two keys alike in %s, tags the one that counts, under the longest name", (extension, text) => {
    const name = `.${extension}`.padStart(255, "a");
    const { folder, read } = folderOf({ [name]: untagged(text) });
    expect([cli("tag", folder, "--write").status, read(name)]).toEqual([0, tagged(text)]);
  });

  test("leaves slips for a person", () => {
    const text = "system: {hit1: {name: Natural even it or miss}, hit2: {name: Natural even odd hit}}";
    const { folder, read } = folderOf({ "a.yml": text });
    const { stderr } = cli("tag", folder, "--write");
    expect([read("a.yml"), stderr]).toEqual([text, expect.stringMatching(/\{even\} .*Left for a person: 2/s)]);
  });

  test("refuses a file past the limit without reading it", () => {
    const { folder } = folderOf({ "big.json": "" });
    fs.truncateSync(join(folder, "big.json"), 8_000_001);
    expect(cli("tag", folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("error[FILE_TOO_LARGE]") });
  });

  test("keeps a file's mode, writes through a link, and ends in a loop of links", () => {
    const { folder, read } = folderOf({ "real/power.json": untagged(POWER), "packs/empty.yml": "" });
    fs.chmodSync(join(folder, "real/power.json"), 0o640);
    fs.symlinkSync("../real/power.json", join(folder, "packs/link.json"));
    fs.symlinkSync(".", join(folder, "packs/loop"));
    expect(cli("tag", join(folder, "packs"), "--write").status).toBe(0);
    expect(read("real/power.json")).toBe(tagged(POWER));
    expect(fs.statSync(join(folder, "real/power.json")).mode & 0o777).toBe(0o640);
  });
});

describe("untag", () => {
  test("undoes `tag` but for its quotes, and leaves braces that are no tag", () => {
    const { folder, read } = folderOf({ "monster.yml": tagged(MONSTER), "power.json": tagged(POWER) });
    const { status, stderr } = cli("untag", folder, "--write");
    expect([status, stderr]).toEqual([0, expect.stringContaining("Untagged: 8. Files: 2. Left for a person: 1.")]);
    const quoted = MONSTER.replace("«{16+ dazed}'»", "'").replaceAll("«'»", "'");
    expect(read("monster.yml")).toBe(untagged(quoted).replace("20{20}", "20").replace("1–5 ", "1–5"));
    expect(read("power.json")).toBe(untagged(POWER));
  });

  test("shows a diff, in which a string stays a string", () => {
    const rows = ["hit1: 20{20}", "hit2: Bite {even", "  hit}", "hit3: '{miss} Claw'", 'hit4: "Sting \\u007bodd}"'];
    const { folder } = folderOf({ "a.yml": `system:\n${rows.map((row) => `  ${row}\n`).join("")}` });
    expect(
      cli("untag", folder)
        .stdout.split("\n")
        .filter((line) => /^(@@|\+ )/.test(line)),
    ).toEqual([
      ...["@@ -2 +2 @@", '+  hit1: "20"'],
      ...["@@ -3,2 +3 @@", "+  hit2: Bite"],
      ...["@@ -5 +4 @@", "+  hit3: 'Claw'"],
      ...["@@ -6 +5 @@", '+  hit4: "Sting"'],
    ]);
  });
});

describe("check", () => {
  const action = (...names) =>
    `type: action\nsystem:\n${names.map((name, index) => `  hit${index + 1}:\n    name: ${name}\n`).join("")}`;

  test("reports faulty tags with file and line", () => {
    const { folder } = folderOf({ "a.yml": action("Natural 20{20}", "Bite{5-1}", "Natural odd\n      hit{even hit}") });
    const { status, stdout } = cli("check", folder);
    expect(status).toBe(1);
    expect(stdout.match(/a.yml:\d+: \w+\[\w+\]/g)).toEqual([
      "a.yml:6: error[MALFORMED_TAG]",
      "a.yml:9: error[TAG_DISAGREES]",
    ]);
  });

  test("passes what `tag` wrote, and a warning", () => {
    const { folder } = folderOf({ "power.json": tagged(POWER), "a.yml": action("Bite{evn}") });
    expect(cli("check", folder)).toMatchObject({ status: 0, stderr: "Texts: 2. Errors: 0. Warnings: 1.\n" });
  });

  test("groups what still holds ?? by the words that were not understood", () => {
    const names = [
      "Miss while flying",
      "Hit against a target in heavy armor{hit ??}",
      "Crit against Heavy Armor",
      "Hit",
    ];
    const { folder } = folderOf({ "a.yml": action(...names) });
    const { status, stdout } = cli("check", folder, "--unknown");
    expect([status, stdout.replaceAll(join(folder, "a.yml"), "").split("\n")]).toEqual([
      0,
      [
        '?? "heavy armor" (2)',
        `  :6: "${names[1]}"`,
        `  :8: "${names[2]}"`,
        '?? "flying" (1)',
        `  :4: "${names[0]}"`,
        "",
      ],
    ]);
  });
});

describe("trigger", () => {
  test("says why", () => {
    expect(cli("trigger", "Even hit against a dazed foe", "--natural", "16", "--hit")).toMatchObject({
      status: 0,
      stdout: `partial: {even hit >dazed}, from the prose
  yes      The natural roll is even
  yes      The attack hits
  unknown  The target is dazed\n`,
    });
  });

  test("takes the whole state", () => {
    const state =
      "--natural 18 --miss --escalation 3 --no-shield --crit-range 18 --flag a --target-flag b=false --json";
    const { stdout } = cli("trigger", "{18 miss ed3 !shield crit a !>b}", ...state.split(" "));
    expect(JSON.parse(stdout)).toMatchObject({ outcome: "full", source: "tag" });
  });

  test("takes a check's figures", () => {
    const state = "--total 9 --margin -1 --outcome weakHit --value level=3 --target-value ac=10 --json";
    const { stdout } = cli("trigger", "{total<target.ac margin=-1 outcome=weakHit level=3}", ...state.split(" "));
    expect(JSON.parse(stdout).outcome).toBe("full");
  });

  test("points at a malformed tag", () => {
    expect(cli("trigger", "Bite{5-1}")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("  Bite{5-1}\n      ^^^^^\n"),
    });
  });

  test.each([
    ["--hit", "--miss"],
    ["--natural", "x"],
    ["--flag", "a=maybe"],
  ])("%s %s is a misuse", (...flags) => {
    expect(cli("trigger", "Hit", ...flags).status).toBe(2);
  });
});
