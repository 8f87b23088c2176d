import { evaluate, splitRepeats, tokenize, validate, vocabulary } from "dicewright";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { thrown } from "./invariants.js";
import { DIALECTS, notations } from "./notations.js";

describe("tokenize", () => {
  const tokens = (text, dialect) =>
    tokenize(text, { dialect }).map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`);

  test.each([
    ["standard", "4d6d1>=3", "number 4|dice d|number 6|modifier d|number 1|comparator >=|number 3"],
    ["standard", "max(d%,@a.b)", "function max|bracket (|dice d%|comma ,|variable @a.b|bracket )"],
    ["standard", "d6max(2)", "dice d|number 6|modifier max|bracket (|number 2|bracket )"],
    ["standard", "6x d[0] # 🎲", "repeat 6x|dice d|bracket [|number 0|bracket ]|comment # 🎲"],
    ["standard", "1[🔥] − fire$ vs @{ab", "number 1|label [🔥]|operator −|unknown fire$|operator vs|variable @{ab"],
    ["standard", "@+1[fi", "variable @|operator +|number 1|label [fi"],
    ["foundry", "1@a.b-c + dcc1!", "number 1|variable @a.b-c|operator +|dice dc|modifier c|number 1|unknown !"],
    ["roll20", "[[?{A|1}+@{b c}]]#m", "bracket [[|query ?{A|1}|operator +|variable @{b c}|bracket ]]|variable #m"],
  ])("%s: %s", (dialect, text, expected) => {
    expect(tokens(text, dialect).join("|")).toBe(expected);
  });

  test.each(DIALECTS)("knows every token of generated %s notations", (dialect) => {
    const good = notations(dialect, 200).filter((text) => validate(text, { dialect, context: { a: 2 } }).length === 0);
    expect(good.length).toBeGreaterThan(50);
    expect(good.flatMap((text) => tokens(text, dialect)).filter((token) => token.startsWith("unknown"))).toEqual([]);
  });

  test("covers all of any text but its spaces, in order", () => {
    const piece = fc.constantFrom(..."d!([{]})@?#%&|.>=+* 1fxé−🎲\n", "[[", "@{", "?{", "&{", "vs", "max(");
    const covers = (pieces, dialect) => {
      const text = pieces.join("");
      let at = 0;
      for (const { start, end } of tokenize(text, { dialect })) {
        if (start < at || end <= start || text.slice(at, start).trim()) return false;
        at = end;
      }
      return at <= text.length && !text.slice(at).trim();
    };
    fc.assert(fc.property(fc.array(piece), fc.constantFrom(...DIALECTS), covers), { seed: 3, numRuns: 3000 });
  });

  test("gives what is past the length of a notation as one token", () => {
    expect(tokenize("1+".repeat(40_000)).at(-1)).toEqual({ kind: "unknown", start: 50_000, end: 80_000 });
  });
});

test.each(DIALECTS)("the vocabulary of %s is read by that dialect", (dialect) => {
  const { dice, modifiers, functions } = vocabulary({ dialect });
  const kindOf = (text, index) => tokenize(text, { dialect }).at(index).kind;
  for (const { text } of dice) expect(kindOf(text, 0), text).toBe("dice");
  for (const { text } of modifiers) expect(kindOf(`2d6${text}`, -1), text).toMatch(/modifier|comparator/);
  for (const { text } of functions) expect(kindOf(`${text}(`, 0), text).toBe("function");
  expect(modifiers).toContainEqual({ text: "kh", name: "keepHighest", description: "Keep the highest" });
  expect(new Set(modifiers.map(({ name }) => name)).size).toBe(modifiers.length);
});

describe("splitRepeats", () => {
  test.each([
    ["6x 4d6kh3", 6, "4d6kh3"],
    ["\ufeff 6 X4d6", 6, "4d6"],
    ["2#@attack", 2, "@attack"],
    ["3 # d20+5", 3, "d20+5"],
    ["4d6x6", 1, "4d6x6"],
    ["5 # damage", 1, "5 # damage"],
  ])("%j", (text, times, notation) => {
    expect(splitRepeats(text)).toEqual({ times, notation, start: text.length - notation.length });
  });

  test.each(["0x", "101x", "99999999999#"])("refuses %s", (prefix) => {
    const span = { start: 0, end: prefix.length };
    expect(thrown(() => splitRepeats(`${prefix} 1d6`))).toMatchObject({ code: "INVALID_REPEATS", span });
  });

  test("a repeat is never rolled as a number with a comment", () => {
    expect(thrown(() => evaluate("6 # 4d6")).code).toBe("UNEXPECTED_CHARACTER");
  });
});
