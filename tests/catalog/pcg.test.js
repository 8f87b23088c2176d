import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Catalog, campaignsOf, listCampaigns } from "dicewright/catalog";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/shell.js";
import { guard, realm, realmSource, savedGuard } from "./realm.js";
import { load, thrown } from "./support.js";

const catalog = Catalog.load(realmSource());
const { choices } = catalog.readCharacter(savedGuard);

test("a saved character gives what was picked, and not what was granted", () => {
  expect(choices).toMatchObject({ ...guard, name: "Tam & Co", languages: [], equipment: ["Pike"] });
  expect(catalog.build(choices).values).toEqual(catalog.build(guard).values);
});

test.each([
  ["CRLF", savedGuard.replaceAll("\n", "\r\n")],
  ["CR", savedGuard.replaceAll("\n", "\r")],
  ["UTF-16", Buffer.from(`\ufeff${savedGuard}`, "utf16le")],
  ["a byte-order mark and trailing spaces", `\ufeff${savedGuard.replaceAll("\n", " \n")}`],
])("a file with %s reads the same", (_, pcg) => {
  expect(catalog.readCharacter(pcg)).toEqual({ choices, diagnostics: [] });
});

test.each([
  ["SCORE:14", "SCORE:many", "MALFORMED_LINE", 6],
  ["[NAME:Dusky]", "[NAME:Dusky", "MALFORMED_LINE", 14],
  ["|LEVEL:3", "", "MALFORMED_LINE", 10],
  ["LANGUAGE:Burrow", "Burrow", "MALFORMED_LINE", 17],
  ["KEY:Thick Skin", "KEY:Thin Skin", "UNKNOWN_KEY", 18],
  ["CAMPAIGN:Realm", "CAMPAIGN:Realm|CAMPAIGN:Beyond", "MISSING_CAMPAIGN", 2],
])("with %s as %j, the line is named and the rest is built", (whole, damaged, code, line) => {
  const read = catalog.readCharacter(savedGuard.replace(whole, damaged));
  expect(read.diagnostics).toMatchObject([{ code, line }]);
  expect(catalog.build(read.choices).values).toMatchObject({ bab: 3, size: "S" });
});

test("a file names its campaigns", () => {
  const pcg = savedGuard.replace("Realm", "Realm|CAMPAIGN:Beyond");
  expect(campaignsOf(pcg, listCampaigns(realmSource().files))).toEqual({
    gameMode: "Grim",
    keys: ["Realm", "Beyond"],
    entry: ["main.pcc"],
    missing: ["Beyond"],
  });
});

test("the command finds a file's campaigns, and builds it", () => {
  const folder = mkdtempSync(join(tmpdir(), "dicewright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "data"));
  for (const [path, text] of Object.entries(realmSource().files)) writeFileSync(join(folder, "data", path), text);
  writeFileSync(join(folder, "tam.pcg"), savedGuard);
  const run = (...words) =>
    spawnSync(process.execPath, [join(root, "npm/dicewright/dist/cli.js"), "catalog", ...words], {
      cwd: folder,
      encoding: "utf8",
    });
  expect(run("build", "tam.pcg")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Armor class   16, touch 14, flat-footed 13"),
  });
  expect(JSON.parse(run("build", "tam.pcg", "--explain", "hp", "--json").stdout).value).toBe(30);
  expect(run("campaigns", "data").stdout).toBe("Realm\tGrim\tmain.pcc\n");
}, 30_000);

const runs = { numRuns: Number(process.env.FUZZ_CASES ?? 300), seed: 18 };
const odd = fc.constantFrom(..."|[]:=,&;()\n é🎲", "", "-1", "1e999", "99999999999", "&pipe;", "|ADD:[", "|SAVE:BONUS");

test("no damage to a saved character stops it from being read and built", { timeout: 0 }, () => {
  const edits = fc.array(fc.tuple(fc.nat(savedGuard.length), fc.nat(12), odd), { maxLength: 5 });
  const damage = (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut);
  const check = (all) => {
    const read = catalog.readCharacter(all.reduce(damage, savedGuard));
    expect(read.diagnostics.filter(({ line }) => !line)).toEqual([]);
    expect(catalog.build(read.choices).values.level).toBeGreaterThanOrEqual(0);
  };
  fc.assert(fc.property(edits, check), runs);
});

test("any formula is a finite number, or is undecided with a reason", { timeout: 0 }, () => {
  const names =
    'X TL STR SIZE HP CL=Guard COUNT[FEATS] SKILL.Climb.MISC AC.Touch STAT.9 MOVE[Walk] é 0 2.5 "Guard" "TYPE=a[or]b"';
  const calls = "max( if( var( count( classlevel( skillinfo( charbonusto( floor( ( ) ) , + - * / ^ % ! && == <";
  const piece = fc.constantFrom(...names.split(" "), ...calls.split(" "));
  const check = (pieces) => {
    const own = load({ ...realm, RACE: `R  DEFINE:X|${pieces.join("")}  BONUS:HP|CURRENTMAX|X` });
    let built;
    expect(thrown(() => (built = own.build({ race: "R", classes: { Guard: 2 } })))).toBe(undefined);
    expect(Number.isFinite(built.values.variables.X) || built.diagnostics.length > 0).toBe(true);
    own.free();
  };
  fc.assert(fc.property(fc.array(piece, { minLength: 1, maxLength: 7 }), check), runs);
});
