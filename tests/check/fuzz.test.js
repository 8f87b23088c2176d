// Mangled games. The core's own tests hold the odds of small, sound checks equal to every roll.
import { checkOdds, DicewrightError, describeCheck, games, rollCheck, validateCheck } from "dicewright";
import fc from "fast-check";
import { expect, test } from "vitest";

const CASES = Number(process.env.FUZZ_CASES ?? 1000);

const WORD = /\w+|\s+|./gsu;
const words = [
  ...new Set(Object.values(games).flatMap((text) => text.match(WORD))),
  "é",
  "🎲",
  "“",
  "\0",
  "!",
  "^",
  "`",
];

/** Each edit puts a word in the place of one that is like it, or of any. */
function mangled(text, edits) {
  const pieces = text.replace(/#.*/g, "").match(WORD);
  const sort = (word) => (/^\d/.test(word) ? "number" : /^\w/.test(word) ? "name" : word.trim() && "mark");
  for (const [place, choice, isAlike] of edits) {
    const index = place % pieces.length;
    const choices = isAlike ? pieces.filter((word) => sort(word) === sort(pieces[index])) : words;
    pieces[index] = choices[choice % choices.length];
  }
  return pieces.join("");
}

/** The answer, or nothing if it was refused with a place and a hint. */
function answered(ask, text) {
  try {
    return ask();
  } catch (error) {
    expect(error).toBeInstanceOf(DicewrightError);
    expect(error.span?.end, error.message).toBeLessThanOrEqual(text.length);
    expect(error.hint, error.message).toBeTruthy();
  }
}

test("a mangled game is refused in place, or has odds that list what it rolls", {
  timeout: 60_000 + CASES * 20,
}, () => {
  let solved = 0;
  const edits = fc.array(fc.tuple(fc.nat(9999), fc.nat(9999), fc.boolean()), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.constantFrom(...Object.values(games)), edits, fc.nat(3), (game, edits, size) => {
    const text = mangled(game, edits);
    const outline = answered(() => describeCheck(text), text);
    expect(validateCheck(text)).toHaveLength(outline ? 0 : 1);
    if (!outline) return;
    const given = ({ name, min = 0, max = 9 }) => [name, Math.min(min + size, max)];
    const inputs = Object.fromEntries(outline.inputs.map(given));
    const odds = answered(() => checkOdds(text, inputs), text);
    const result = answered(() => rollCheck(text, inputs, { seed: text }), text);
    if (!odds || !result) return;
    solved++;
    expect(odds.outcomes[result.outcome]).toBeGreaterThan(0);
    for (const [name, value] of Object.entries(result.values)) expect(odds.values[name].values).toContain(value);
  });
  fc.assert(property, { seed: 17, numRuns: CASES });
  expect(solved).toBeGreaterThan(CASES / 20);
});
