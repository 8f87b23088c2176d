import fc from "fast-check";
import { expect, test } from "vitest";
import { parseVariables } from "../../www/src/dice/variables.ts";
import { readLink, writeLink } from "../../www/src/state/link.ts";
import { INITIAL, sift } from "../../www/src/state/schema.ts";

const settings = { seed: 9, numRuns: Number(process.env.FUZZ_CASES ?? 300) };

const text = fc.string({ unit: "grapheme" }).filter((written) => !written.includes("\ufffd"));
const inputs = fc.record({
  notation: text,
  card: fc.option(text),
  natural: fc.option(fc.integer({ min: 1, max: 20 })),
  answers: fc.dictionary(text, text, { noNullPrototype: true }),
  sheet: fc.record(
    { ruleset: text, attributes: fc.dictionary(text, fc.oneof(text, fc.integer()), { noNullPrototype: true }) },
    { noNullPrototype: true },
  ),
});

test("a link gives back the inputs that it was written from", () => {
  const property = fc.property(inputs, (given) => {
    const { hash } = new URL(writeLink("roll", given), "http://localhost");
    expect(readLink(hash)).toEqual({ view: "roll", inputs: given });
  });
  fc.assert(property, settings);
});

test("a damaged link never throws, and gives only inputs of the right types", () => {
  const property = fc.property(inputs, fc.nat(), fc.nat(40), fc.string({ unit: "binary" }), (given, at, cut, noise) => {
    const link = writeLink("roll", { ...INITIAL, ...given }).replace("v=2", `v=${1 + (cut % 2)}`);
    const start = at % link.length;
    const read = readLink(link.slice(0, start) + noise + link.slice(start + cut));
    expect(sift(read.inputs ?? {}).damaged).toEqual([]);
  });
  fc.assert(property, settings);
});

test("a link that unpacks to more than its limit is broken", () => {
  const link = writeLink("react", { card: "x".repeat(5_000_000) });
  expect(readLink(link)).toEqual({ view: "react", inputs: {}, fault: expect.stringContaining("card") });
});

test("variables give a plain object or a message", () => {
  const piece = fc.constantFrom(
    "a",
    "__proto__",
    "é",
    "@",
    ".",
    "=",
    ":",
    ",",
    ";",
    " ",
    "1",
    "\n",
    "−",
    "{",
    "}",
    '"',
    "d6",
  );
  const property = fc.property(fc.string({ unit: piece }), (written) => {
    let context;
    try {
      context = parseVariables(written);
    } catch (error) {
      return void expect(error.message).toMatch(/^Give each variable|^This is not valid JSON/);
    }
    expect(Object.getPrototypeOf(context)).toBe(Object.prototype);
  });
  fc.assert(property, settings);
});
