import { DicewrightError, d20, describeRuleset, gurps, importCharacter, Sheet } from "dicewright/sheet";
import fc from "fast-check";
import { expect, test } from "vitest";
import { HEADER } from "./support.js";

const CASES = Number(process.env.FUZZ_CASES ?? 2000);
const run = (property) => fc.assert(property, { seed: 11, numRuns: CASES });
const anyText = fc.oneof(fc.string({ unit: "binary", maxLength: 6 }), fc.constantFrom("\0", "\ud800", "__proto__", ""));

/** Runs a call that may refuse its input, but only with one of the given codes. */
function attempt(call, codes, text) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof DicewrightError) || !codes.test(error.code)) throw error;
    if (error.span) expect(error.span.start <= error.span.end && error.span.end <= text.length).toBe(true);
  }
}

/** A ruleset that compiles must take any edits, and end each time where a fresh sheet would. */
function exercise(text, numbers) {
  const outline = describeRuleset(text);
  const rows = outline.sections.flatMap(({ name, inputs }) =>
    [0, 1, 2].map((id) => [`repeating_${name}_${id}`, inputs]),
  );
  const names = [
    ...outline.inputs.slice(1),
    ...rows.flatMap(([row, inputs]) => inputs.map((field) => `${row}_${field}`)),
  ];
  const sheet = new Sheet(text, Object.fromEntries(rows.map(([row]) => [`${row}_notes`, ""])));
  sheet.open();
  for (const number of numbers) {
    const choice = Math.floor(number / 8);
    if (number % 8 === 7 && rows.length > 0) sheet.removeRow(rows[choice % rows.length][0]);
    else sheet.set({ [names[choice % names.length] ?? "other"]: ["", 0, 1, 2, "1", -2.5, "x", 0][number % 8] });
  }
  expect(new Sheet(text, sheet.attributes()).open()).toEqual({});
  for (const name of outline.derived.slice(0, 3)) sheet.explain(name);
}

const edits = fc.array(fc.nat(100_000), { minLength: 12, maxLength: 24 });

test("damaged rulesets are refused with a place, or work", { timeout: 0 }, () => {
  const pieces = [d20, d20, gurps].map((text) => text.replace(/#.*/g, "").match(/"[^"]*"|\w+|[<>=]=|\S/g));
  const damage = fc.tuple(fc.nat(), fc.nat(2), fc.oneof(fc.nat(), fc.nat(), fc.nat(), anyText));
  run(
    fc.property(
      fc.constantFrom(...pieces),
      fc.array(damage, { minLength: 1, maxLength: 2 }),
      edits,
      (tokens, damages, numbers) => {
        const damaged = [...tokens];
        for (const [at, length, piece] of damages) {
          damaged.splice(at % tokens.length, length, typeof piece === "number" ? tokens[piece % tokens.length] : piece);
        }
        const text = damaged.join(" ");
        if (attempt(() => describeRuleset(text), /^(RULESET_\w+|\w+_NAME|\w+_RULE)$/, text)) exercise(text, numbers);
      },
    ),
  );
});

test("generated rulesets, with chains of links and sums, stay consistent", { timeout: 0 }, () => {
  const formula = (...names) =>
    fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(...names, "1", '""'),
        fc
          .tuple(tie("node"), fc.constantFrom(..."+-*/&<", "==", "or"), tie("node"))
          .map((parts) => `(${parts.join(" ")})`),
        fc.tuple(tie("node"), tie("node"), tie("node")).map(([a, b, c]) => `(if ${a} then ${b} else ${c})`),
      ),
    })).node;
  const inRow = formula("n", "k", "top", "up.value", "up.value", "up.name", "up.dangling", "stored(n)");
  const section = fc.tuple(inRow, inRow).map(
    ([value, label]) => `{ input k, id, v  input n = top  link up = t(k, id)
      v = if up.found then ${value} else keep  label = ${label} }`,
  );
  const total = formula("top", "sum(a, v)", "sum(b, label)", "pick.value");
  run(
    fc.property(section, section, total, edits, (a, b, total, numbers) => {
      const targets = "targets t { 1: b.v, 2: top, else: a.v } named label where value >= 0";
      exercise(
        `${HEADER}input top, id ${targets} link pick = t(top, id) section a ${a} section b ${b} total = ${total}`,
        numbers,
      );
    }),
  );
});

test("any character file is refused with a cause, or opens", { timeout: 0 }, () => {
  const key = fc.oneof(
    anyText,
    fc.constantFrom("Difficulty", "Points", "Skill", "DexterityPoints", "repeating_skills_a_"),
  );
  const scalar = fc.oneof(anyText, fc.double(), fc.boolean(), fc.constantFrom(null, "VH", "a"));
  const fields = fc.dictionary(
    key,
    fc.oneof({ arbitrary: scalar, weight: 20 }, { arbitrary: fc.jsonValue(), weight: 1 }),
  );
  const sections = fc.dictionary(
    fc.constantFrom("RepeatingSkills", "RepeatingMelee", "RepeatingX"),
    fc.array(fields, { maxLength: 2 }),
  );
  run(
    fc.property(fields, sections, fc.option(fc.nat(), { freq: 2 }), (character, rows, cut) => {
      const text = JSON.stringify({ ...character, ...rows });
      const source = cut % 4 === 1 ? text.slice(0, cut % text.length) : text;
      const attributes = attempt(() => importCharacter(source), /^INVALID_CHARACTER$/);
      if (!attributes) return;
      const sheet = new Sheet(gurps, attributes);
      sheet.open();
      expect(new Sheet(gurps, JSON.parse(JSON.stringify(sheet.attributes()))).open()).toEqual({});
    }),
  );
});
