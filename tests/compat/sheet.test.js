// What later releases must keep: add to these lists and fixtures, and never take from them.
import { readFileSync } from "node:fs";
import * as api from "dicewright/sheet";
import { expect, test } from "vitest";
import { failure, HEADER, opened, row } from "../sheet/support.js";
import { cli } from "../support/cli.ts";

const { Sheet, describeRuleset, gurps, importCharacter } = api;
const fixture = (name) => readFileSync(new URL(`fixtures/sheet/${name}`, import.meta.url), "utf8");

test("the exports, and the methods of Sheet", () => {
  expect(Object.keys(api).sort().join(" ")).toBe(
    "DicewrightError Sheet d20 default describeForm describeRuleset generateRowId gurps importCharacter readCharacter thirteenthAge",
  );
  expect(Object.getOwnPropertyNames(Sheet.prototype).sort().join(" ")).toBe(
    "attributes choices constructor describe explain get open removeRow roll rows set subscribe",
  );
});

test.for([
  ["RULESET_SYNTAX", () => describeRuleset("")],
  ["UNKNOWN_NAME", () => describeRuleset(`${HEADER}a = b`)],
  ["DUPLICATE_NAME", () => describeRuleset(`${HEADER}a = 1 a = 2`)],
  ["INVALID_RULE", () => describeRuleset(`${HEADER}a = keep`)],
  ["CIRCULAR_RULE", () => describeRuleset(`${HEADER}a = a`)],
  ["RULESET_TOO_LARGE", () => describeRuleset("(".repeat(100))],
  ["SHEET_TOO_LARGE", () => new Sheet(gurps, { notes: "x".repeat(64_000_000) })],
  ["NEWER_VERSION", () => opened({ sheet_version: "1000" })],
  ["INVALID_ROW", () => opened().removeRow("")],
  ["UNKNOWN_ATTRIBUTE", () => opened().explain("")],
  ["INVALID_CHARACTER", () => importCharacter("")],
  ["NO_ROLL", () => opened().roll("")],
  ["UNSUPPORTED_FORMAT", () => importCharacter("PCGVERSION:2.0")],
  ["INVALID_OPTION", () => new Sheet({})],
])("the code %s", ([code, call]) => {
  expect(failure(call).code).toBe(code);
});

test.for([
  ["show", "--ruleset --set --json --all"],
  ["explain", "--ruleset --set --json"],
  ["check", "--print"],
  ["worker", "--events"],
])("the flags of sheet %s", ([name, flags]) => {
  expect(
    cli("sheet", name, "--help")
      .stdout.match(/(?<=^ {2})--\w+/gm)
      .join(" "),
  ).toBe(flags);
});

test("a stored ruleset and character", () => {
  const sheet = new Sheet(fixture("every-construct.rules"), importCharacter(fixture("skiff.json")));
  expect(sheet.open()).toEqual({
    ...{
      rules_version: "1.2",
      crew: 6,
      refit: 0,
      hull_max: 29,
      motto: "fair winds!",
      rounded: "12-123120",
      weight: 11,
    },
    ...row("deck-guns", "-A", { range: 33, status: "hull" }),
    ...row("deck-guns", "b", { range: 37, status: "Bow gun" }),
    ...row("deck-guns", "c", { status: "lost" }),
    ...row("deck-guns", "D", { status: "d" }),
  });
  expect(sheet.set({ flag: "black" })["repeating_deck-guns_c_ready"]).toBe(1);
  expect(sheet.explain("hull")).toMatchObject({ name: "hull", value: 29, origin: "default", rule: "hull_max" });
});

test("a stored export", () => {
  expect(opened(importCharacter(fixture("gurps-export.json"))).attributes()).toMatchObject({
    character_name: "Scout",
    dodge: 9,
    ...row("skills", "-0000000000000000001", { level: 13 }),
    ...row("ranged", "-0000000000000000002", { skill: 13 }),
  });
});
