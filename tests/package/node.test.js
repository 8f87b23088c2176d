import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { nodeProgram } from "../support/node.js";
import { examples, importing, moduleOf, printing, readme, scriptOf } from "./examples.js";
import { DIST, manifest, projectWithTarball } from "./project.js";

const project = projectWithTarball();

const requiring = ({ imports }, from) => `const { default: init, ${imports} } = require("${from}");`;

const forms = [
  ["import", "main.mjs", moduleOf],
  ["import, without init", "main.mjs", (example, from) => importing(example, from) + printing(example)],
  ["require", "main.cjs", (example, from) => `${requiring(example, from)} init().then(() => {${printing(example)}});`],
  ["require, without init", "main.cjs", (example, from) => requiring(example, from) + printing(example)],
];

describe.for([20, 26])("Node %i", (major) => {
  let node;
  beforeAll(() => {
    node = nodeProgram(major);
  });

  describe.for(examples.flatMap((example) => ["", "/inline"].map((end) => [example.entry + end, example])))(
    "%s",
    ([from, example]) => {
      test.for(forms)("by %s", async ([, file, write]) => {
        project.write({ [file]: write(example, from) });
        expect(await project.run(node, [file])).toEqual({ stdout: `${example.answer}\n`, stderr: "" });
      });
    },
  );

  test("an error is a DicewrightError of every entry point and module format", async () => {
    project.write({
      "error.cjs": `
        try { require("dicewright").evaluate("1/0"); } catch (error) {
          import("dicewright/sheet").then(({ DicewrightError }) => console.log(error instanceof DicewrightError));
        }`,
    });
    expect((await project.run(node, ["error.cjs"])).stdout).toBe("true\n");
  });

  test("the command runs", async () => {
    const { stdout } = await project.run(node, [`${DIST}/cli.js`, "roll", "3d1+4", "--json"]);
    expect(JSON.parse(stdout).total).toBe(7);
  });
});

test("npm installs the dicewright command", async () => {
  const { stdout } = await project.run("npm", ["exec", "--no", "--", "dicewright", "--version"]);
  expect(stdout).toBe(`${manifest.version}\n`);
});

describe("a bundle for Node, which leaves the wasm file behind", () => {
  async function bundleAndRun(contents, file) {
    const format = file.endsWith(".mjs") ? "esm" : "cjs";
    const stdin = { contents, resolveDir: project.folder };
    await build({ stdin, bundle: true, platform: "node", format, outfile: project.path("out", file) });
    return (await project.run(process.execPath, [`out/${file}`])).stdout;
  }

  test.for([
    ["main.mjs", moduleOf(readme)],
    ["main.cjs", scriptOf(readme)],
    ["required.cjs", `${requiring(readme, "dicewright")} init().then(() => {${printing(readme)}});`],
  ])("loads on init(): %s", async ([file, contents]) => {
    expect(await bundleAndRun(contents, file)).toBe(`${readme.answer}\n`);
  });

  test.for([
    ["a path", `"${DIST}/dicewright.wasm"`],
    ["a file URL", `new URL(import.meta.resolve("dicewright/dicewright.wasm"))`],
    ["a file URL as text", `import.meta.resolve("dicewright/dicewright.wasm")`],
  ])("takes %s", async ([, source]) => {
    const contents = `${importing(readme)} await init(${source}); ${printing(readme)}`;
    expect(await bundleAndRun(contents, "given.mjs")).toBe(`${readme.answer}\n`);
  });
});

test.for(examples)("the inline form of $entry runs in a sandbox with no fetch, URL or files", (example) => {
  const sandbox = createContext({ module: {}, atob, crypto, TextDecoder, TextEncoder });
  runInContext(readFileSync(project.path(DIST, `cjs/${example.name}.inline.js`), "utf8"), sandbox);
  const code = `{ const { ${example.imports} } = module.exports; ${example.code} answer; }`;
  expect(runInContext(code, sandbox)).toBe(example.answer);
});
