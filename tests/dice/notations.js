// Generates notations in each dialect. Most can be rolled; the rest must be refused cleanly.
import fc from "fast-check";

export const DIALECTS = ["standard", "foundry", "roll20"];
export const context = { a: 2 };

const one = (...choices) =>
  fc.oneof(...choices.map((choice) => (typeof choice === "string" ? fc.constant(choice) : choice)));
const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 5 }, { arbitrary: rare, weight: 1 });
const join = (...pieces) => fc.tuple(...pieces.map((piece) => one(piece))).map((texts) => texts.join(""));

function notation(dialect) {
  const variable = dialect === "roll20" ? "@{a}" : "(@a)";
  const number = mostly(one("1", "2", "3"), one(variable, "(1d2)"));
  const test = join(dialect === "roll20" ? one(">", "<", "=") : one(">", ">=", "<", "<=", "="), number);
  const select = join(one("kh", "kl", "dh", "dl"), number);
  const bound = join(one("min", "max"), number);
  const face = one("1", "2", "=3");
  const explode = join(one("!", "!!", "!p"), one("", face));
  const shared = [select, explode, join(one("r", "ro"), face), one("s", "sd"), join(one("cs", "cf"), one("", test))];
  const modifier = {
    standard: one(...shared, bound),
    foundry: one(
      select,
      bound,
      join(one("x", "xo", "r", "rr", "x1="), one("1", "2")),
      join(one("cs", "cf", "df", "sf", "ms"), test),
    ),
    roll20: one(...shared, join("m", one("", "3"))),
  }[dialect];
  const count = {
    standard: join(test, one("", "f1")),
    foundry: one(join("cs", test, one("", "df1", "df")), "even", "odd"),
    roll20: one(join(test, one("", "f1")), "mt"),
  }[dialect];
  const dice = join(mostly(one("", "1", "2", "3", "4"), number), mostly(one("d4", "d6", "d20"), one("d%", "d(1d4+3)")));
  const label = mostly(one(""), one("[fire]", "[cold ❄️]"));
  const modifiers = fc.array(modifier, { maxLength: 2 }).map((all) => all.join(""));
  const term = join(dice, modifiers, mostly(one(""), count), label);
  const rare = one(
    "4dF",
    "3dFkh2",
    "2.5",
    variable,
    { standard: "{3d6+1}>4", foundry: one("3dcc0", "(-2)d6kh1"), roll20: "[[1d4]]d6" }[dialect],
  );
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      term,
      one(join(number, label), rare),
      join(tie("expression"), one("+", "+", " - ", "*", "/", dialect === "foundry" ? "%" : "**"), tie("expression")),
      join(one("(", "-(", "floor(", "abs("), tie("expression"), ")", label),
      join("{", term, ",", term, "}", one("", select, join(dialect === "foundry" ? "cs" : "", test)), label),
      join("{", dice, "+", dice, "}", select),
    ),
  }));
  return dialect === "standard" ? mostly(expression, join(expression, " vs ", number)) : expression;
}

/** The same `count` notations of a dialect on every run. */
export function notations(dialect, count) {
  return fc.sample(notation(dialect), { seed: 20, numRuns: count });
}
