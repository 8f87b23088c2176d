// Large and odd notations, which are too big to roll every sequence of. The core's own tests do that for small ones.
import { DicewrightError, degreeChances, distribution, preview, rollTotals, triggerChances } from "dicewright";
import { expect, test } from "vitest";

const CASES = Number(process.env.FUZZ_CASES ?? 100);

/** Each capital letter stands for one of its choices. Terms and modifiers differ by dialect. */
const DIALECTS = {
  standard: {
    T: "P P P P P PC (P)Cf1 {P,P}khN {P,P,P}dl1 {P+P}khN {P+P}C {P*2}C P**N max(P,P)",
    M: "khN klN dhN dlN ! !C !! !!C !p rC roC minN maxN s cs",
  },
  foundry: {
    T: "P P P P P {P,P}khN {P,P,P}dl1 {P,P}csC pow(P,N) max(P,P)",
    M: "khN klN dhN dlN x6 xC xoC x2C rC rrC r2C minN maxN csC cfC dfC sfC msC",
  },
  roll20: {
    T: "P P P P P PC PCf1 Pmt {P,P}khN {P,P,P}dl1 {P+P}khN {P+P}C {P*2}C P**N [[P]]",
    M: "khN klN dhN dlN ! !C !! !p rC roC s m",
  },
};

const GRAMMAR = {
  E: "T T T TOT TOTOT -T floor(T/N) abs(T-T)",
  P: "D DM DM DMM DMM DMMM (DMM)M",
  D: "Nd6 Nd6 Nd4 Nd10 Nd20 3dN NdN NdF 12d6",
  N: "1 1 2 2 2 3 3 3 4 4 5 6 8 0 (1d3) (1d2!) 99999999999 (1/3)",
  C: ">N <N =N =1 >4",
  O: "+ + - - * / %",
};

function writer(dialect) {
  const draws = rollTotals("1d720720", CASES * 100, { seed: dialect });
  let drawn = 0;
  const write = (pattern) =>
    pattern.replace(/[A-EM-T]/g, (letter) => {
      const choices = (GRAMMAR[letter] ?? DIALECTS[dialect][letter]).split(" ");
      return write(choices[draws[drawn++] % choices.length]);
    });
  return write;
}

/** The answer, or nothing if it was refused with a code and a place. */
function answered(ask, notation) {
  try {
    return ask();
  } catch (error) {
    expect(error, notation).toBeInstanceOf(DicewrightError);
    expect(error.span?.end, `${notation}: ${error.message}`).toBeLessThanOrEqual(notation.length);
  }
}

test.for(Object.keys(DIALECTS))("%s odds hold what is rolled", { timeout: 60_000 + CASES * 200 }, (dialect) => {
  const write = writer(dialect);
  let solved = 0;
  for (let count = 0; count < CASES; count++) {
    const notation = write("E");
    const odds = answered(() => distribution(notation, { dialect }), notation);
    if (!odds) continue;
    solved++;
    const { min, max, mean, stdDev, probabilities, omitted } = odds;
    expect(
      probabilities.reduce((sum, chance) => sum + chance, omitted),
      notation,
    ).toBeCloseTo(1, 9);
    expect(omitted, notation).toBeLessThan(1e-11);
    expect(preview(notation, { dialect }), notation).toMatchObject({ min, max });

    const totals = rollTotals(notation, 400, { dialect, seed: count });
    expect(Math.min(...totals) + 1e-9, notation).toBeGreaterThanOrEqual(min ?? Number.NEGATIVE_INFINITY);
    expect(Math.max(...totals) - 1e-9, notation).toBeLessThanOrEqual(max ?? Number.POSITIVE_INFINITY);
    const average = totals.reduce((sum, total) => sum + total) / totals.length;
    expect(Math.abs(average - mean), notation).toBeLessThanOrEqual(stdDev + 1e-9 * (1 + Math.abs(mean)));
  }
  expect(solved).toBeGreaterThan(CASES / 5);
});

const nested = (times, wrap) => Array.from({ length: times }).reduce(wrap, "2d20");

test.for([
  ["parentheses", nested(120, (inner) => `(${inner})`)],
  ["signs", nested(60, (inner) => `-(${inner})`)],
  ["counts", nested(120, (inner) => `(${inner})d1`)],
  ["groups", nested(120, (inner) => `{${inner},3}kh1`)],
  ["pooled groups", nested(120, (inner) => `{${inner}+1d4}kh2`)],
  ["keeps", nested(120, (inner) => `(${inner}kh2min2)`)],
  ["rerolls", nested(3, (inner) => `(${inner}${"ro1".repeat(125)})`)],
  ["explosions", nested(120, (inner) => `(${inner}!)`)],
  ["thresholds", nested(120, (inner) => `2d6ro<(${inner})`)],
  ["a long sum", Array(2900).fill("1d6").join("+")],
  ["a wide group", `{${Array.from({ length: 2000 }, (_, index) => `1d${index + 1}`)}}dl1`],
])("%s at the limits are answered or refused", { timeout: 60_000 }, ([, notation]) => {
  for (const ask of [distribution, preview]) answered(() => ask(notation), notation);
  answered(() => degreeChances(`${notation} vs 9`), `${notation} vs 9`);
  answered(() => triggerChances("{hit}", notation), notation);
  expect(distribution("2d6").mean).toBe(7);
});
