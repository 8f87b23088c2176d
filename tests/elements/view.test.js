import { chanceAtLeast, chanceAtMost, distribution, evaluate } from "dicewright";
import { contest, formatChance, formatNumber, viewOdds, viewRoll } from "dicewright/view";
import { describe, expect, test } from "vitest";
import { context, DIALECTS, notations } from "../dice/notations.js";

const stored = (value) => JSON.parse(JSON.stringify(value));
const diceIn = (part) => [...part.children.flatMap(diceIn), ...part.dice];
const view = (notation, faces, options) => viewRoll(stored(evaluate(notation, { faces })), options);

describe("viewRoll", () => {
  test("flattens a sum, and gives each part its caption and each die its index", () => {
    const { root, summary } = view("4d6kh3[fire] + 1d4 - 2*3", [3, 6, 2, 5, 3]);
    expect(root.children.map(({ operator, text, total }) => [operator, text, total])).toEqual([
      [undefined, "4d6kh3", 14],
      ["+", "1d4", 3],
      ["-", "2*3", 6],
    ]);
    expect(root.children[0]).toMatchObject({
      caption: "keep highest 3",
      label: "fire",
      children: [{ caption: "4d6" }],
    });
    expect(diceIn(root).map(({ index, marks }) => [index, ...marks])).toEqual([
      [0],
      [1, "critical"],
      [2, "dropped"],
      [3],
      [4],
    ]);
    expect(summary).toBe("4d6kh3[fire] + 1d4 - 2*3 = 11. d6: 3; d6: 6, critical; d6: 2, dropped; d6: 5; d4: 3");
  });

  test("a term holds the dice that were added to it, and a die for a count stands aside", () => {
    const { root, dice } = view("(1d4)d6!", [1, 6, 2]);
    expect(root.children[0].dice.map(({ index, value }) => [index, value])).toEqual([
      [1, 6],
      [2, 2],
    ]);
    expect(dice[0]).toMatchObject({ aside: true, marks: [] });
  });

  test.each(DIALECTS)("every die of a %s roll stands once in the tree, under its own index", (dialect) => {
    let rolled = 0;
    for (const [seed, notation] of notations(dialect, 400).entries()) {
      let result;
      try {
        result = evaluate(notation, { dialect, context, seed });
      } catch {
        continue;
      }
      rolled++;
      const { root } = viewRoll(stored(result));
      const own = result.rolls.flatMap(({ modifiers }, index) => (modifiers.includes("meta") ? [] : index));
      const indices = diceIn(root).map(({ index }) => index);
      expect(indices, notation).toEqual(own);
    }
    expect(rolled).toBeGreaterThan(200);
  });

  test("the view of a 2,000-term sum can be cloned", () => {
    const { root } = structuredClone(viewRoll(evaluate(Array(2000).fill("1d6").join("+"))));
    expect(root.children).toHaveLength(2000);
  });

  test.each([
    ["en", "keep highest 1", "Critical success"],
    ["de-AT", "höchsten behalten", "Kritischer Erfolg"],
    ["es", "conservar el mayor", "Éxito crítico"],
    ["fr", "garder le meilleur", "Succès critique"],
    ["it", "tieni il più alto", "Successo critico"],
    ["pt_BR", "manter o maior", "Sucesso crítico"],
    ["ja", "keep highest 1", "Critical success"],
  ])("speaks %s", (locale, caption, text) => {
    const { root, verdicts } = view("2d20kh1 vs 5", [4, 18], { locale });
    expect([root.children[0].caption, verdicts]).toEqual([caption, [{ text, tone: "good" }]]);
  });

  test("refuses what is not a result", () => {
    const sum = evaluate("1+2+3");
    sum.parts.left.left = sum.parts.left;
    const strange = { ...evaluate("1"), parts: { type: "spell", total: 1, start: 0, end: 1 } };
    for (const bad of [null, "2d6", {}, sum, strange, { ...evaluate("2d6"), rolls: [] }]) {
      expect(() => viewRoll(bad)).toThrow(expect.objectContaining({ code: "INVALID_RESULT" }));
    }
  });
});

describe("viewOdds", () => {
  test("lays two distributions over the same bands", () => {
    const { bands, isWhole } = viewOdds([distribution("1d2"), distribution("1d2+3")]);
    expect(bands.map(({ label, chances }) => [label, ...chances.map(({ exactly }) => exactly)])).toEqual([
      ["1", 0.5, 0],
      ["2", 0.5, 0],
      ["3", 0, 0],
      ["4", 0, 0.5],
      ["5", 0, 0.5],
    ]);
    expect(isWhole).toBe(true);
  });

  test.each(["1d100", "100d6", "3d6!", "1d100/7", "1d6*1000", "5"])("the bands of %s fit, and agree", (notation) => {
    const odds = distribution(notation);
    const { bands } = viewOdds([odds], { maxBands: 21 });
    expect(bands.length).toBeLessThanOrEqual(21);
    for (const { from, to, chances } of bands) {
      expect(chances[0].atLeast).toBeCloseTo(chanceAtLeast(odds, from), 8);
      expect(chances[0].atMost).toBeCloseTo(chanceAtMost(odds, to), 8);
    }
    expect(bands.reduce((sum, { chances }) => sum + chances[0].exactly, 0)).toBeGreaterThan(0.999);
  });

  test("leaves off the rarest totals, but not one that is asked for", () => {
    expect(viewOdds([distribution("20d6")])).toMatchObject({ isWhole: false });
    expect(viewOdds([distribution("20d6")], { include: 20 }).bands[0].from).toBe(20);
  });
});

test("contest leaves ties out", () => {
  expect(contest(distribution("1d4"), distribution("1d2"))).toEqual({ above: 5 / 8, below: 1 / 8 });
});

test("only the impossible is 0%, and only the certain 100%", () => {
  const chances = [0, 1e-9, 0.125, 1 - 1e-9, 1].map((chance) => formatChance(chance));
  expect(chances).toEqual(["0%", "<0.01%", "12.5%", ">99.99%", "100%"]);
  expect([formatNumber(-0), formatNumber(-1.5, { locale: "de" })]).toEqual(["0", "−1,5"]);
});
