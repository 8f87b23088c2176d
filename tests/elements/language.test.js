import {
  checkOdds,
  DicewrightError,
  describeCheck,
  distribution,
  evaluate,
  games,
  rollCheck,
  validate,
  validateTrigger,
  vocabulary,
} from "dicewright";
import { translateDiagnostic, viewCheck, viewName, viewOutcome, viewWord } from "dicewright/view";
import { expect, test } from "vitest";

const FOREIGN = ["de", "es", "fr", "it", "pt"];

function faultOf(run) {
  try {
    return run()[0];
  } catch (error) {
    if (error instanceof DicewrightError) return error.toJSON();
    throw error;
  }
}

const roll20 = { dialect: "roll20" };
const FAULTS = [
  ...[
    "2d6 $",
    "2d6 + *",
    "2d",
    "foo(1)",
    "floor(1, 2)",
    "3kh1",
    "1 vs 2 vs 3",
    "@str",
    "1.5d6",
    "1d(-2)",
    "4d6kh(1.5)",
  ],
  ...["1/0", "1%0", "10**400", "20000d6", "1d1!", "1d1r1", "(".repeat(500)],
]
  .map((notation) => () => evaluate(notation))
  .concat(
    () => evaluate("@a", { context: { a: [] } }),
    () => evaluate("?{Bonus}", roll20),
    () => evaluate("?{Slot|a,1|b,2}", { ...roll20, answers: { Slot: { value: "3" } } }),
    () => evaluate("@{a}", { ...roll20, context: { a: "@{a}" } }),
    () => distribution("2**1d6!"),
    () => validateTrigger("{even 3++}"),
    () => validateTrigger("{even odd}"),
    () => validateTrigger("Natural even hit {odd}"),
    () => rollCheck("check"),
    () => rollCheck(`check "A"\noutcome = lost`),
    () => rollCheck(games.gurps),
    () => rollCheck(games.gurps, { skill: "x" }),
    () => checkOdds(games.gurps, { skill: 9, luck: 1 }),
  )
  .map(faultOf);

test.each(FAULTS)("$code has a sentence in each language, with its params in", (fault) => {
  const messages = ["en", ...FOREIGN].map((locale) => translateDiagnostic(fault, { locale }).message);
  expect(messages.slice(1).filter((message) => message.includes(fault.message.slice(1)))).toEqual([]);
  expect(messages.join()).not.toMatch(/\{\w\w+\}|undefined|``/);
});

test("a visitor is not told of options, but is offered a near miss", () => {
  const shown = (notation) => translateDiagnostic(faultOf(() => evaluate(notation)));
  expect(JSON.stringify([shown("20000d6"), shown("@wisdom"), shown("1d1!"), shown("1d1r1")])).not.toMatch(
    /limits|onMissing|context/,
  );
  const [misspelt] = validate("@sttr", { context: { str: 1 } });
  expect(translateDiagnostic(misspelt, { locale: "fr" })).toMatchObject({
    code: "UNDEFINED_VARIABLE",
    message: "La variable `sttr` n’a pas de valeur.",
    hint: expect.stringMatching(/^Vouliez-vous dire `@?str`/),
    span: { start: 0, end: 5 },
  });
});

test("an unknown code, or a missing param, keeps the English message", () => {
  for (const code of ["NEW_CODE", "UNDEFINED_VARIABLE"]) {
    expect(translateDiagnostic({ severity: "error", code, message: "it broke" }, { locale: "de" }).message).toBe(
      "It broke.",
    );
  }
});

test("the games' outcomes and the dialects' modifiers are translated", () => {
  const outcomes = Object.values(games).flatMap((game) => describeCheck(game).outcomes);
  const modifiers = ["standard", "foundry", "roll20"].flatMap((dialect) => vocabulary({ dialect }).modifiers);
  for (const locale of FOREIGN) {
    expect(outcomes.filter((name) => viewName(name, { locale }) === viewName(name))).toEqual([]);
    expect(modifiers.filter((word) => viewWord(word, { locale }) === word.description)).toEqual([]);
  }
});

test.each([
  ["strongHit", "Strong hit", "good"],
  ["weakHit", "Weak hit", "plain"],
  ["criticalFailure", "Critical failure", "bad"],
  ["constructor", "Constructor", "plain"],
])("the outcome %s reads %s", (name, text, tone) => {
  expect(viewOutcome(name)).toEqual({ text, tone });
});

test("a check is put into words with its symbols", () => {
  const result = rollCheck(games.genesys, { proficiency: 1 }, { faces: [12] });
  const { summary, rolls } = viewCheck(JSON.parse(JSON.stringify(result)));
  expect(summary).toBe("Success, Triumphs 1, Despairs 0, Successes 1, Advantages 0. Proficiency: Triumph");
  expect(rolls[0].view.dice).toMatchObject([{ index: 0, face: "✪", marks: [] }]);
});
