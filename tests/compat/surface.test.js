// What programs are written against. A snapshot here may gain lines, but never lose or change one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dist } from "../../scripts/build/entries.js";
import { root } from "../../scripts/shell.js";
import { cli } from "../support/cli.js";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .sort()
    .map((file) => readFileSync(join(folder, file), "utf8"));

const ENTRIES = ["", "/catalog", "/sheet", "/view", "/elements"].map((path) => `dicewright${path}`);

test.each(ENTRIES)("the exports of %s", async (entry) => {
  expect(Object.keys(await import(entry)).sort()).toMatchSnapshot();
});

test("the data types", async () => {
  const declarations = filesIn(join(dist, "generated"), ".d.ts")
    .join("\n")
    .replace(/\/\*\*.*?\*\//gs, "");
  // These only cross between the package and its wasm. No entry point exports them.
  const internal = "Host|RollSettings|Flat\\w+|TagNames|Import";
  const isPublicType = (text) => new RegExp(`^export (type|interface) (?!(${internal}) )`).test(text);
  const types = declarations.split(/^(?=export )/m).filter(isPublicType);
  const lines = new Set(types.map((text) => text.replace(/\s+/g, " ").trim()));
  await expect(`${[...lines].sort().join("\n")}\n`).toMatchFileSnapshot("fixtures/types.txt");
});

test("the core's error codes", () => {
  const lists = filesIn(join(root, "crates/core/src"), "codes.rs");
  expect([...new Set(lists.join("").match(/(?<=^ {4})[A-Z_]+(?=,$)/gm))].sort()).toMatchSnapshot();
});

test("the commands and their flags", () => {
  const commands = cli("--help").stdout.match(/(?<=^ {2})[a-z]+( [a-z]+)?/gm);
  const flags = (command) => cli(...command.split(" "), "--help").stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? [];
  expect(commands.map((command) => [command, ...flags(command)].join(" "))).toMatchSnapshot();
});

test("the elements' attributes, properties, events, parts and custom properties", () => {
  const { modules } = JSON.parse(readFileSync(join(dist, "custom-elements.json"), "utf8"));
  const elements = modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
  const lines = elements.flatMap((element) =>
    ["attributes", "members", "events", "cssParts", "cssProperties"].flatMap((kind) =>
      (element[kind] ?? []).map(({ name }) => `${element.tagName} ${kind} ${name}`),
    ),
  );
  expect(lines.sort()).toMatchSnapshot();
});
