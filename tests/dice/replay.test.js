import { evaluate, facesOf, render, reroll, verify } from "dicewright";
import { describe, expect, test } from "vitest";
import { allParts, expectInvariants, thrown } from "./invariants.js";
import { context, DIALECTS, notations } from "./notations.js";

const CASES = Number(process.env.FUZZ_CASES ?? 300);

const stored = (result) => JSON.parse(JSON.stringify(result));
/** A result as version 0.1 stored it. */
const released = ({ replay: _, ...result }) => stored(result);
const faces = ({ rolls }) => rolls.map((die) => die.initialResult ?? die.result);
const kinds = (diagnostics) => [...new Set(diagnostics.map(({ severity, code }) => `${severity} ${code}`))];

const GAVE_UP = Symbol();

describe.each(DIALECTS)("generated %s notations", (dialect) => {
  const each = (check) => () => {
    let rolled = 0;
    let givenUp = 0;
    notations(dialect, CASES).forEach((notation, seed) => {
      const options = { dialect, context };
      let result;
      try {
        result = evaluate(notation, { ...options, seed });
      } catch {
        return;
      }
      try {
        if (check({ notation, options, result, seed }) === GAVE_UP) givenUp++;
        rolled++;
      } catch (error) {
        throw new Error(`${notation} with seed ${seed}`, { cause: error });
      }
    });
    expect(rolled).toBeGreaterThan(0.7 * CASES);
    expect(givenUp).toBeLessThan(CASES / 1000);
  };

  test(
    "a stored result verifies, and its faces roll it again",
    each(({ notation, options, result }) => {
      expect(verify(stored(result))).toEqual([]);
      expect(evaluate(notation, { ...options, faces: facesOf(stored(result)) })).toStrictEqual(result);
    }),
  );

  test(
    "so does one of version 0.1, given its context",
    each(({ notation, options, result }) => {
      const old = released(result);
      const findings = kinds(verify(old, { context }));
      // The search for hidden faces is bounded. `each` fails if it gives up on more than one in a thousand.
      if (findings.join() === "warning UNVERIFIABLE_RESULT") return GAVE_UP;
      expect(findings).toEqual([]);
      expect(released(evaluate(notation, { ...options, faces: facesOf(old, { context }) }))).toStrictEqual(old);
    }),
  );

  test(
    "an edit of any one total or mark is found",
    each(({ result, seed }) => {
      const edited = stored(result);
      const parts = allParts(edited.parts);
      const dice = [...edited.rolls, ...parts.flatMap(({ rolls = [] }) => rolls)];
      const edits = [
        ...[edited, ...parts].map((owner) => () => Object.assign(owner, { total: owner.total ? -owner.total : 1 })),
        ...dice.map((die) => () => die.result++),
        ...dice.map((die) => () => Object.assign(die, { critical: !die.critical })),
        ...dice.map((die) => () => Object.assign(die, { modifiers: die.modifiers.slice(1) })),
      ];
      edits[(seed * 7919) % edits.length]();
      expect(verify(edited)).not.toEqual([]);
    }),
  );

  test(
    "a die that is rerolled to its own face changes nothing",
    each(({ result, seed }) => {
      const index = seed % result.rolls.length;
      // A compounded die loses the faces that were added to it.
      if (!result.rolls[index] || result.rolls[index].modifiers.includes("exploded")) return;
      expect(reroll(stored(result), [index], { faces: [faces(result)[index]] })).toStrictEqual(result);
    }),
  );

  test(
    "a reroll is a roll of the notation, in which the other dice of each term keep their faces",
    each(({ notation, options, result, seed }) => {
      const index = seed % result.rolls.length;
      const chosen = result.rolls[index];
      if (!chosen) return;
      let rerolled;
      try {
        rerolled = reroll(stored(result), [index], { seed: `new ${seed}` });
      } catch (error) {
        return expect(error.code).toMatch(/_BY_ZERO|NON_FINITE|_LIMIT_/);
      }
      expectInvariants(rerolled);
      expect(evaluate(notation, { ...options, faces: facesOf(rerolled) })).toStrictEqual(rerolled);
      if (chosen.modifiers.includes("meta")) return;
      const terms = ({ parts }) => allParts(parts).filter((part) => "count" in part);
      const [before, after] = [terms(result).flatMap(({ rolls }) => rolls), terms(rerolled).flatMap(faces)];
      const isOther = (_, place) => before[place] !== chosen;
      expect(after.filter(isOther)).toEqual(faces({ rolls: before }).filter(isOther));
    }),
  );
});

test.each([
  ["standard", "4d6kh3", [3, 6, 2, 5], [2], [4], "4d6kh3[~3~, 6, 4, 5] = 15"],
  ["standard", "3d6", [1, 2, 3], [2, 0], [6, 5], "3d6[5, 2, 6] = 13"],
  ["standard", "3d6sd", [1, 2, 3], [2], [6], "3d6sd[6, 3, 2] = 11"],
  ["standard", "2d6!+1d8", [6, 6, 2, 3, 7], [0], [1], "2d6![1, 6, 3] + 1d8[7] = 17"],
  ["standard", "2d6!+1d8", [1, 6, 3, 7], [0], [6, 2], "2d6![6, 2, 6, 3] + 1d8[7] = 24"],
  ["standard", "1d6!", [6, 3], [0], [6], "1d6![6, 3] = 9"],
  ["standard", "2d6!!", [6, 6, 6, 2, 3], [0], [6, 1], "2d6!![7, 9] = 16"],
  ["standard", "2d6r1", [1, 1, 4, 5], [0], [2], "2d6r1[2, ~1~, 5] = 7"],
  ["standard", "(1d4)d6", [2, 5, 6], [0], [3, 1], "3d6[5, 6, 1] = 12"],
  ["standard", "2d(1d8)", [8, 2, 7], [0], [4, 3], "2d4[2, 3] = 5"],
  ["standard", "2d[0,0,5]!", [5, 0, 0], [2], [5, 0], "2d[0,0,5]![5, 0, 5, 0] = 10"],
  ["standard", "2d6adv", [1, 2, 4, 3], [0], [6], "({2d6[6, 2], 2d6[~4~, ~3~]}kh1) = 8"],
  ["standard", "2dF", [-1, 0], [0], [1], "2dF[1, 0] = 1"],
  ["standard", "1d20+7 vs 15", [2], [0], [20], "1d20[20] + 7 vs 15 = 27 (critical success)"],
  ["foundry", "2d6x", [6, 6, 2, 3], [0], [1], "2d6x[1, 6, 3] = 10"],
  ["foundry", "2dc", [0, 1], [0], [1], "2dc[1, 1] = 2"],
  ["roll20", "[[1d4]]+3d6>5", [4, 1, 5, 2], [1], [6], "(1d4[4]) + 3d6>5[6*, 5*, 2] = 6"],
])("%s %s on %j, with dice %j rerolled as %j", (dialect, notation, first, dice, second, text) => {
  const result = stored(evaluate(notation, { dialect, faces: first }));
  const before = stored(result);
  expect(render(reroll(result, dice, { faces: second }))).toBe(text);
  expect(result).toStrictEqual(before);
});

test.each([
  [[2], {}, "INVALID_OPTION"],
  [[-1], {}, "INVALID_OPTION"],
  [[0.5], {}, "INVALID_OPTION"],
  [[0, 0], {}, "INVALID_OPTION"],
  [0, {}, "INVALID_OPTION"],
  [undefined, {}, "INVALID_OPTION"],
  [[0], { faces: [7] }, "INVALID_FACE"],
  [[0], { faces: [1, 2] }, "INVALID_FACE"],
  [[0], { faces: [6] }, "INVALID_FACE"],
  [[0], { faces: [6, 1], limits: { maxDice: 2 } }, "DICE_LIMIT_EXCEEDED"],
])("rerolling %j with %j is refused", (dice, options, code) => {
  expect(thrown(() => reroll(evaluate("2d6!", { faces: [1, 2] }), dice, options)).code).toBe(code);
});

describe("what a result stores for a replay", () => {
  test("is nothing where its parts say it all", () => {
    expect(evaluate("4d6!r1kh3s+2", { seed: 1 })).not.toHaveProperty("replay");
  });

  test("is the variables and answers that were read, and no others", () => {
    const data = JSON.parse('{"Dice": "@{n}d6", "n": 2, "secret": 9, "__proto__": 1}');
    const options = { dialect: "roll20", context: data, answers: { Bonus: 3, Other: 4 }, faces: [4, 5] };
    const result = stored(evaluate("@{dice}+?{Bonus}+?{Cover|0}+@{__proto__}", options));
    expect(JSON.stringify(result.replay)).toBe(
      '{"context":{"dice":"@{n}d6","n":2,"__proto__":1},"answers":{"Bonus":3}}',
    );
    expect(reroll(result, [0], { faces: [6], context: { n: 7 } }).total).toBe(15);
  });

  test("is the faces, if some were compounded", () => {
    expect(evaluate("1d6!!>4", { faces: [5, 6, 5, 1] }).replay).toEqual({ faces: [5, 6, 5, 1] });
  });
});

describe("verify", () => {
  test("says which total is wrong, and where", () => {
    const result = stored(evaluate("2d6+1d8", { faces: [1, 2, 3] }));
    result.total = result.parts.total = 11;
    result.parts.right.total = 8;
    expect(verify(result)).toMatchObject([
      { severity: "error", code: "RESULT_MISMATCH", params: { field: "total", stored: "11", expected: "6" } },
      { message: "`1d8` is stored as 8, but it comes to 3", span: { start: 4, end: 7 } },
    ]);
  });

  test.each([
    ["a face that is off its die", (result) => Object.assign(result.parts.target.rolls[0], { result: 7 })],
    ["an explosion that is missing", (result) => Object.assign(result.parts.target.rolls[0], { result: 6 })],
    ["another notation", (result) => Object.assign(result, { notation: "2d8!" })],
    ["a notation that can't be read", (result) => Object.assign(result, { notation: "2d" })],
    ["a die too many", (result) => result.rolls.push(result.rolls[0])],
    ["a degree from nowhere", (result) => Object.assign(result, { degree: 3 })],
  ])("finds %s", (_, edit) => {
    const result = evaluate("2d6!", { faces: [1, 2] });
    edit(result);
    expect(kinds(verify(result))).toEqual(["error RESULT_MISMATCH"]);
  });

  test.each([undefined, null, 7, "2d6", {}, []])("lists %j as no result", (result) => {
    expect(kinds(verify(result))).toEqual(["error INVALID_RESULT"]);
    for (const call of [() => facesOf(result), () => reroll(result, [])])
      expect(thrown(call).code).toBe("INVALID_RESULT");
  });

  test("needs no limits for a roll that had raised ones, and no recursion for a long sum", () => {
    expect(verify(evaluate("10001d1", { limits: { maxDice: 10_001 } }))).toEqual([]);
    expect(verify(stored(evaluate(`${"1d6+".repeat(2990)}1`)))).toEqual([]);
  });
});

describe("a result of version 0.1", () => {
  test("needs no context where its parts show the variables", () => {
    const old = released(evaluate("1d20+@str", { context: { str: 3 }, faces: [9] }));
    expect([verify(old), reroll(old, [0], { faces: [20] }).total]).toEqual([[], 23]);
  });

  test.each([
    ["standard", "(@n)d6", { context: { n: 2 } }, "n"],
    ["foundry", "2d6+@bonus", { context: { bonus: "1+2" } }, "bonus"],
    ["roll20", "2d6+?{Bonus|0}", { answers: { Bonus: 2 } }, "Bonus"],
  ])("in %s names what %s lacks, and takes it as an option", (dialect, notation, data, name) => {
    const old = released(evaluate(notation, { dialect, ...data, faces: [3, 4] }));
    expect(verify(old)).toMatchObject([{ severity: "warning", code: "UNVERIFIABLE_RESULT", params: { name } }]);
    expect(thrown(() => reroll(old, [0]))).toMatchObject({ code: "UNVERIFIABLE_RESULT", params: { name } });
    expect(render(old)).toContain(`= ${old.total}`);
    expect([verify(old, data), facesOf(old, data)]).toEqual([[], [3, 4]]);
  });

  test("is not called wrong when the search for its faces gives up", () => {
    expect(kinds(verify(released(evaluate("300d6!!max3", { seed: 1 }))))).toEqual(["warning UNVERIFIABLE_RESULT"]);
  });

  test("still renders under a Foundry rule that has since been corrected", () => {
    // Version 0.1 dropped nothing for `dl0`.
    const old = { ...stored(evaluate("2d6dl0", { faces: [2, 5] })), dialect: "foundry" };
    expect([render(old), facesOf(old)]).toEqual(["2d6dl0[2, 5] = 7", [2, 5]]);
    expect(kinds(verify(old))).toEqual(["warning UNVERIFIABLE_RESULT"]);
  });

  test("gives equivalent faces for a compounded die", () => {
    expect(facesOf(released(evaluate("1d6!!>4", { faces: [5, 5, 3] })))).toEqual([5, 6, 2]);
  });
});

test.each([
  ["the total alone", (result) => result.total++],
  ["both totals", (result) => Object.assign(result, { total: ++result.parts.total })],
])("render refuses an edit of %s", (_, edit) => {
  const fresh = evaluate("4d6!!kh3+@a", { context, faces: [6, 2, 3, 4, 1] });
  for (const result of [stored(fresh), released(fresh)]) {
    edit(result);
    expect(thrown(() => render(result))).toMatchObject({
      code: "INVALID_RESULT",
      params: { stored: "17", expected: "16" },
    });
  }
});
