import { readFileSync } from "node:fs";
import { explainTrigger, matchTrigger, readTrigger, suggestTriggers, validateTrigger } from "dicewright";
import { expect, test } from "vitest";
import { cli } from "../support/cli.js";

const stored = ["trigger-tags.json", "trigger-figures.json"].flatMap((file) => {
  const { state, texts } = JSON.parse(readFileSync(new URL(`fixtures/${file}`, import.meta.url), "utf8"));
  return texts.map((row) => [...row, state]);
});

test.each(stored)("the stored tag in %s keeps its meaning", (text, tag, outcome, state) => {
  expect(matchTrigger(text, state)).toMatchObject({ source: "tag", tag, outcome, diagnostics: [] });
});

test("results keep their fields", () => {
  const [alternative] = explainTrigger("Hit", {});
  const results = [
    matchTrigger("Hit", {}),
    readTrigger("Hit"),
    suggestTriggers("Hit")[0],
    alternative,
    alternative.flags[0],
  ];
  expect(results.map((result) => Object.keys(result).join(" "))).toEqual([
    "outcome source tag unknown diagnostics",
    "source tag flags targetFlags unread diagnostics",
    "tag description",
    "outcome flags",
    "outcome tag description",
  ]);
});

test.each([
  ["MALFORMED_TAG", "error", "{5-1}"],
  ["TAG_TOO_LONG", "error", `{${"a".repeat(5000)}}`],
  ["TAG_DISAGREES", "error", "Hit{miss}"],
  ["SUSPICIOUS_FLAG", "warning", "{evn}"],
  ["TAG_SHOWN_AS_LABEL", "warning", "[[16]]{16+}"],
  ["NEVER_HOLDS", "warning", "{even odd}"],
])("%s has the severity %s", (code, severity, text) => {
  expect(validateTrigger(text)).toMatchObject([{ code, severity }]);
});

test.each([
  [
    "trigger",
    "natural hit miss escalation shield no-shield crit fumble crit-range total margin outcome flag target-flag value target-value locale json",
  ],
  ["tag", "write locale"],
  ["untag", "write"],
  ["check", "unknown locale"],
])("%s keeps its flags", (command, flags) => {
  expect(
    cli(command, "--help")
      .stdout.match(/(?<=^ {2}--)[\w-]+/gm)
      .join(" "),
  ).toBe(flags);
});
