import { spawnSync } from "node:child_process";
import { criticalFormula, evaluate, normalize, render, subtotals, toFoundry, validate } from "dicewright";
import { describe, expect, test } from "vitest";
import { root } from "../../scripts/shell.js";
import { nativeTools } from "../../scripts/tools.js";
import { foundryTotal } from "./foundry-total.js";
import { allParts, expectInvariants } from "./invariants.js";
import { context, DIALECTS, notations } from "./notations.js";

const CASES = Number(process.env.FUZZ_CASES ?? 500);
const close = (total) => expect.closeTo(total, 9 - Math.log10(1 + Math.abs(total)));

describe.each(DIALECTS)("generated %s notations", (dialect) => {
  const all = notations(dialect, CASES).map((notation, seed) => {
    const options = { dialect, context, seed };
    try {
      return { notation, options, result: evaluate(notation, options) };
    } catch (error) {
      return { notation, options, error };
    }
  });
  const rolled = all.filter(({ result }) => result);
  const each = (check) => () => {
    for (const entry of rolled) {
      try {
        check(entry);
      } catch (error) {
        throw new Error(`${entry.notation} with seed ${entry.options.seed}`, { cause: error });
      }
    }
  };

  test("most can be rolled", () => {
    expect(rolled.length).toBeGreaterThan(0.7 * CASES);
  });

  test(
    "the invariants hold",
    each(({ result }) => expectInvariants(result)),
  );

  test("the decoder gives what the native core serialises", () => {
    const input = all.map(({ notation, options }) => JSON.stringify([dialect, `${options.seed}`, notation])).join("\n");
    const example = ["run", "--quiet", "--locked", "--package", "dicewright-core", "--example", "roll_json"];
    const run = spawnSync("cargo", example, {
      cwd: root,
      env: nativeTools(),
      input,
      encoding: "utf8",
      maxBuffer: 1 << 30,
    });
    expect(run.status, run.stderr).toBe(0);
    const native = run.stdout.trim().split("\n");
    all.forEach(({ notation, result, error }, index) => {
      // Two math libraries may differ in the last digit of a power.
      const rounded = (_, value) =>
        typeof value === "number" && notation.includes("**") ? +value.toPrecision(12) : value;
      expect(JSON.parse(JSON.stringify(result ?? error), rounded), notation).toStrictEqual(
        JSON.parse(native[index], rounded),
      );
    });
  }, 600_000);

  test(
    "successes and failures are those of the counts, where no group hides one",
    each(({ notation, result }) => {
      if (notation.includes("{") && dialect !== "roll20") return;
      const counts = allParts(result.parts).filter(({ type }) => type === "successCount");
      const stacked = counts.some(({ target }) => allParts(target).some(({ type }) => type === "successCount"));
      if (stacked || allParts(result.parts).some(({ keptIndices }) => keptIndices)) return;
      const sum = (field) => (counts.length ? counts.reduce((total, count) => total + count[field], 0) : undefined);
      expect([result.successes, result.failures]).toEqual([sum("successes"), sum("failures")]);
    }),
  );

  test(
    "Foundry's terms add up, and Foundry can read the formula",
    each(({ result }) => {
      const roll = toFoundry(result);
      expect(roll.total).toBe(result.total);
      expect(foundryTotal(roll)).toEqual(close(result.total));
      const unreadable = validate(roll.formula, { dialect: "foundry" }).filter(({ code }) =>
        /^UN|MODIFIER|DICE_/.test(code),
      );
      expect(unreadable).toEqual([]);
    }),
  );

  test(
    "subtotals add up",
    each(({ result }) => {
      expect(subtotals(result).reduce((sum, { total }) => sum + total, 0)).toEqual(close(result.total));
    }),
  );

  test(
    "the normalised formula rolls the same, and is its own normal form",
    each(({ notation, options, result }) => {
      const normal = normalize(notation, options);
      expect(evaluate(normal, { ...options, context: {} }).total, normal).toEqual(close(result.total));
      expect(normalize(normal, options)).toBe(normal);
    }),
  );

  test(
    "a critical formula is well formed",
    each(({ notation, options }) => {
      for (const rule of ["double", "multiply", "addMaximum"]) {
        const formula = criticalFormula(notation, { ...options, rule });
        expect(
          validate(formula, options).filter(({ code }) => /^UN|MODIFIER|GROUP/.test(code)),
          formula,
        ).toEqual([]);
      }
    }),
  );

  test(
    "a stored result renders as a fresh one does",
    each(({ result }) => {
      expect(render(JSON.parse(JSON.stringify(result)), "html")).toBe(render(result, "html"));
    }),
  );
});
