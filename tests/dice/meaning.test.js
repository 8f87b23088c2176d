// Whatever is written from a notation (a hint, its normal form, its critical hit) rolls, with the odds that it should.
import { criticalFormula, distribution, evaluate, normalize, validate } from "dicewright";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { thrown } from "./invariants.js";
import { DIALECTS } from "./notations.js";

const CASES = Number(process.env.FUZZ_CASES ?? 400);
const context = { a: 2 };
const anError = expect.objectContaining({ severity: "error" });

const SHARED = "kh kh2 kl2 kh0 dl dh1 r r1 r<2 cs cs>2 cf cf<2";
const BANG = "! !3 !! !p ro1 ro>2 s sd >2 >=2 <3 =1 >1f1 >1f<3";
const MODIFIERS = {
  standard: `${SHARED} ${BANG} !!p min2 max2 e3 pl1 adv adv dis2`,
  foundry: `${SHARED} x x3 xo x1=3 rr1 min2 max2 df df1 df<3 sf even odd ms2 ms<4 adv dis2`,
  roll20: `${SHARED} ${BANG} m m3 mt mt3 mt=2 mt>2 m=2`,
};

/** Small terms with modifiers in any order, alone or with a bonus of 1. */
function terms(dialect) {
  const variable = dialect === "roll20" ? "@{a}" : "(@a)";
  const rare = ["(3/2)d3", "(1d2)d3", "(1-2)d3", "(2[two])d3", `${variable}d3`, "2dF", "{2d3}", "{1d3,1d4}", "(2d3)"];
  const pool = fc.oneof(fc.constantFrom("1d4", "2d3", "3d3"), fc.constantFrom(...rare));
  const modifiers = fc.array(fc.constantFrom(...MODIFIERS[dialect].split(" ")), { minLength: 1, maxLength: 3 });
  const texts = fc.sample(fc.tuple(pool, modifiers), { seed: 16, numRuns: CASES });
  return texts.map(([dice, modifiers]) => dice + modifiers.join(""));
}

/** The chance of each total, or nothing where the notation doesn't roll or its odds are out of reach. */
function odds(notation, dialect) {
  try {
    const { values, probabilities } = distribution(notation, { dialect, context });
    return values.map((value, index) => [value, probabilities[index]]);
  } catch {
    return undefined;
  }
}

/** A `df` can't be written after a parenthesis, and some orders of modifiers need one. */
function hasSpelling(notation, options) {
  try {
    return Boolean(normalize(notation, options));
  } catch (error) {
    if (error.message.includes("no way to write") && notation.includes("df")) return false;
    throw error;
  }
}

function expectOdds(notation, dialect, expected, source) {
  expect.soft(validate(notation, { dialect, context }), `${source} as ${notation}`).not.toContainEqual(anError);
  const actual = odds(notation, dialect);
  // Twice the dice may be past the budget of exact odds.
  if (!actual) return expect(thrown(() => distribution(notation, { dialect, context })).code).toMatch(/^ODDS_/);
  const differences = new Map();
  const add = ([total, chance], sign) => differences.set(total, (differences.get(total) ?? 0) + sign * chance);
  for (const entry of expected) add(entry, 1);
  for (const entry of actual) add(entry, -1);
  expect.soft(Math.max(...[...differences.values()].map(Math.abs)), `${source} as ${notation}`).toBeLessThan(1e-7);
}

describe.each(DIALECTS)("generated %s terms", (dialect) => {
  const options = { dialect, context };
  const withOdds = terms(dialect)
    .map((notation) => ({ notation, chances: odds(notation, dialect) }))
    .filter(({ chances }) => chances);
  const rolled = withOdds.filter(({ notation }) => hasSpelling(notation, options));

  test("hardly any is refused for want of a spelling", () => {
    expect(rolled.length).toBeGreaterThan(0.99 * withOdds.length);
  });

  test("their normal form has the same odds", () => {
    expect(rolled.length).toBeGreaterThan(CASES / 4);
    for (const { notation, chances } of rolled) expectOdds(normalize(notation, options), dialect, chances, notation);
  });

  // A group's members are each a roll of their own, so they have a test of their own.
  const pools = rolled.filter(({ notation }) => !notation.includes(","));
  const critical = (notation, rule) => criticalFormula(notation, { ...options, rule });

  test("a critical hit rolls them twice, or counts them twice, and adds a bonus once", () => {
    for (const { notation, chances } of pools.filter(({ notation }) => dialect !== "foundry" || notation[0] !== "{")) {
      const twice = chances.flatMap(([one, p]) => chances.map(([other, q]) => [one + other + 1, p * q]));
      const doubled = chances.map(([total, chance]) => [2 * total + 1, chance]);
      expectOdds(critical(`${notation}+1`, "double"), dialect, twice, notation);
      expectOdds(critical(`${notation}+1`, "multiply"), dialect, doubled, notation);
    }
  });

  test("their maximum is their total on highest faces, which is alone or added to a roll", () => {
    // On highest faces, an explosion or a reroll might never end.
    const plain = pools.filter(({ notation }) => !/[!xr{(F]|e3/.test(notation));
    expect(plain.length).toBeGreaterThan(CASES / 40);
    for (const { notation, chances } of plain) {
      const highest = evaluate(notation, { ...options, rollDie: (sides) => sides }).total;
      const raised = chances.map(([total, chance]) => [total + highest + 1, chance]);
      expectOdds(critical(`${notation}+1`, "maximize"), dialect, [[highest + 1, 1]], notation);
      expectOdds(critical(`${notation}+1`, "addMaximum"), dialect, raised, notation);
    }
  });

  test.each([
    ["double", "{2d3+1,2d4}"],
    ["multiply", "{1d3*2+1,1d4*2}"],
    ["addMaximum", "{1d3+4,1d4+4}"],
  ])("under %s, a group keeps from members that are each critical", (rule, members) => {
    for (const keep of ["", "kh1", "kl1", "dh1"]) {
      expectOdds(critical(`{1d3+1,1d4}${keep}`, rule), dialect, odds(members + keep, dialect), keep);
    }
  });

  test.each(DIALECTS.filter((other) => other !== dialect))("a formula that %s suggests has the same odds", (other) => {
    let hinted = 0;
    for (const { notation, chances } of rolled) {
      const hint = validate(notation, { dialect: other, context })[0]?.hint ?? "";
      const formula = hint.match(/notation, write `(.*)`/)?.[1];
      // Where dialects differ, a hint says whose meaning it gives.
      if (!formula || hint.includes(`not in ${dialect}`)) continue;
      hinted++;
      expectOdds(formula, other, chances, notation);
    }
    expect(hinted).toBeGreaterThan(5);
  });
});

test.each([
  ["roll20", "3d6mt=2", "3d6mt=2", "(3d6mt=2 + 3d6mt=2)"],
  ["foundry", "2d6evendf", "2d6evendf", "4d6evendf"],
  ["foundry", "1d8+@mod", "1d8 + @mod", "2d8 + @mod"],
  ["foundry", "(@n)d8[@type]", "(@n)d8[0]", "((@n)d8 + (@n)d8)[0]"],
  ["foundry", "600d6", "600d6", "(600d6 + 600d6)"],
  ["foundry", "1d20adv", "2d20kh1", "(2d20kh1 + 2d20kh1)"],
  ["foundry", "2d6min3adv", "2d6adv1min3", "(2d6adv1min3 + 2d6adv1min3)"],
  ["standard", "1d20advkl1", "(2d20kh1)kl1", "((2d20kh1)kl1 + (2d20kh1)kl1)"],
  ["standard", "2d[0,1]e1 # luck", "2d[0,1]!1", "4d[0,1]!1"],
])("%s: %s is %s, and %s on a critical hit", (dialect, notation, normal, critical) => {
  expect([normalize(notation, { dialect }), criticalFormula(notation, { dialect })]).toEqual([normal, critical]);
  expect(evaluate(critical, { dialect }).total).toBeTypeOf("number");
});

test("what can't be written without a missing value, or rolled within the limits, is refused", () => {
  const code = (...request) => thrown(() => criticalFormula(...request)).code;
  expect(code("1@die", { dialect: "foundry" })).toBe("UNDEFINED_VARIABLE");
  expect(code("(@n)d6", { dialect: "foundry", rule: "maximize" })).toBe("UNDEFINED_VARIABLE");
  expect(code("6000d6")).toBe("DICE_LIMIT_EXCEEDED");
  expect(criticalFormula("6000d6", { limits: { maxDice: 12_000 } })).toBe("12000d6");
});

test("a `df` that would follow a parenthesis, and so read as Fate dice, is refused by name", () => {
  for (const write of [normalize, criticalFormula]) {
    const error = thrown(() => write("(2d3)ms2df1", { dialect: "foundry" }));
    expect(error).toMatchObject({ code: "INVALID_MODIFIER", span: { start: 8, end: 11 } });
  }
});
