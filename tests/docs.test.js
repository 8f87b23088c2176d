// Runs every example of the README and the manual, and follows their links.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { evaluate } from "dicewright";
import { describe, expect, test } from "vitest";
import { root } from "../scripts/shell.js";

const read = (page) => readFileSync(join(root, page), "utf8");
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const anchors = (text) =>
  [...text.matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe.each(pages)("%s", (page) => {
  const text = read(page);

  for (const { 1: code, index } of text.matchAll(/^```js\n(.*?)^```/gms)) {
    test(`the example on line ${text.slice(0, index).split("\n").length}`, () => {
      // `expression; // => value` becomes an assertion.
      const checked = code.replace(/^(.+); \/\/ => (.+)$/gm, ";deepStrictEqual($1, $2);");
      expect(checked).not.toContain("// =>");
      const input = `import { deepStrictEqual } from "node:assert";\n${checked}`;
      const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
        cwd: root,
        input,
        encoding: "utf8",
      });
      expect(status, stderr).toBe(0);
    });
  }

  test("its links lead somewhere", () => {
    const prose = text.replace(/^```.*?^```/gms, "").replace(/`.*?`/g, "code");
    const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(root, target)) || (anchor && !anchors(read(target)).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

test("the README lists every page of the manual", () => {
  expect(pages.slice(1).filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test("every recipe rolls", () => {
  const recipes = read("docs/notation.md")
    .split(/^## /m)[1]
    .match(/(?<=`)[^`\n]+(?=`)/g);
  expect(recipes.length).toBeGreaterThan(10);
  for (const notation of recipes) expect(evaluate(notation, { context: { str: 3 } }).rolls, notation).not.toEqual([]);
});
