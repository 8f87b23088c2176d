//! PCGen's formulas.
//!
//! ```text
//! formula = operand { operator operand }      loosest first: `||`, `&&`, comparisons, `+ -`, `* / %`, `^`
//! operand = { "-" | "+" | "!" } atom
//! atom    = number | text | name | name "(" [ formula { "," formula } ] ")" | "(" formula ")"
//! ```

use chumsky::error::Cheap;
use chumsky::prelude::*;
use logos::Logos;
use strum::EnumString;

use super::term::Name;
use crate::catalog::limits::{MAX_FORMULA_BYTES, MAX_FORMULA_NESTING};
use crate::catalog::text::{number, quote, trim};
use crate::catalog::work;

#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    pub text: Box<str>,
    /// Its tree, or why it has none.
    pub tree: Result<Expression, Box<str>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(f64),
    Text(Box<str>),
    Name(Name),
    Negative(Box<Expression>),
    Not(Box<Expression>),
    Group(Box<Expression>),
    /// Operators of one precedence, from left to right. A long sum is one node.
    Chain(Box<Expression>, Vec<(Operator, Expression)>),
    Call(Function, Vec<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Function {
    Abs,
    Ceil,
    CharBonusTo,
    #[strum(serialize = "classlevel", serialize = "cl")]
    ClassLevel,
    Count,
    CountDistinct,
    Exp,
    Floor,
    If,
    Ln,
    Log,
    MasterVar,
    Max,
    Min,
    Mod,
    Or,
    Pow,
    Round,
    SkillInfo,
    Sqrt,
    Sum,
    #[strum(serialize = "var", serialize = "getvar")]
    Var,
}

impl Expression {
    pub fn has_call(&self) -> bool {
        match self {
            Expression::Call(..) => true,
            Expression::Negative(inner) | Expression::Not(inner) | Expression::Group(inner) => inner.has_call(),
            Expression::Chain(first, rest) => first.has_call() || rest.iter().any(|(_, next)| next.has_call()),
            Expression::Number(_) | Expression::Text(_) | Expression::Name(_) => false,
        }
    }
}

impl Function {
    /// Whether it asks about the character by name, and not about numbers.
    pub fn takes_texts(self) -> bool {
        use Function::{CharBonusTo, ClassLevel, Count, CountDistinct, MasterVar, SkillInfo};
        matches!(self, CharBonusTo | ClassLevel | Count | CountDistinct | MasterVar | SkillInfo)
    }
}

#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(skip r"\s+")]
enum Lexeme<'t> {
    #[regex(r"([0-9]+\.?[0-9]*|\.[0-9]+)", |lexer| lexer.slice().parse().ok())]
    Number(f64),
    #[regex(r#""[^"]*""#, |lexer| lexer.slice().trim_matches('"'))]
    Text(&'t str),
    /// Beside plain names: `CL=Horizon Walker`, `HASFEAT:Dodge`, `COUNT[FEATS]` and `SKILLRANK.Craft {Bows}`.
    #[regex(r"[A-Za-z_$\u{80}-\u{10ffff}&&\S]([A-Za-z0-9_$.;'~\u{80}-\u{10ffff}&&\S]|[=:][A-Za-z0-9]| +[A-Za-z~]|\[[^\]]*\]| ?\{[^}]*\})*")]
    Name(&'t str),
    #[token("||", |_| Operator::Or)]
    #[token("&&", |_| Operator::And)]
    #[token("==", |_| Operator::Equal)]
    #[token("!=", |_| Operator::Unequal)]
    #[token("<", |_| Operator::Less)]
    #[token("<=", |_| Operator::AtMost)]
    #[token(">", |_| Operator::Greater)]
    #[token(">=", |_| Operator::AtLeast)]
    #[token("+", |_| Operator::Add)]
    #[token("-", |_| Operator::Subtract)]
    #[token("*", |_| Operator::Multiply)]
    #[token("/", |_| Operator::Divide)]
    #[token("%", |_| Operator::Remainder)]
    #[token("^", |_| Operator::Power)]
    Operator(Operator),
    #[token("!")]
    Not,
    #[token("(")]
    Open,
    #[token(")")]
    Close,
    #[token(",")]
    Comma,
}

impl Formula {
    pub fn parse(text: &str) -> Formula {
        let text = trim(text);
        work::spend(8 + 8 * text.len());
        if let Some(value) = number(text) {
            return Formula { text: text.into(), tree: Ok(Expression::Number(value)) };
        }
        let tree = lex(text).and_then(|lexemes| match lexemes[..] {
            [Lexeme::Name(name)] => Ok(Expression::Name(Name::new(name))),
            _ => expression().parse(&lexemes[..]).into_result().map_err(|errors| misplaced(text, &errors)),
        });
        Formula { text: text.into(), tree: tree.map_err(String::into_boxed_str) }
    }

    /// Its value, if it is a number and no more.
    pub fn constant(&self) -> Option<f64> {
        if let Ok(Expression::Number(value)) = self.tree { Some(value) } else { None }
    }
}

fn lex(text: &str) -> Result<Vec<Lexeme<'_>>, String> {
    if text.len() > MAX_FORMULA_BYTES {
        return Err(format!("it is longer than {MAX_FORMULA_BYTES} bytes"));
    }
    let mut lexemes = Vec::new();
    // The depth before each open parenthesis. A sign nests what follows it, as a parenthesis does.
    let (mut outer, mut signs) = (vec![0], 0);
    for (lexeme, range) in Lexeme::lexer(text).spanned() {
        let lexeme = lexeme.map_err(|()| format!("{} means nothing in a formula", quote(&text[range])))?;
        let depth = outer.last().unwrap_or(&0) + signs;
        match (lexemes.last(), lexeme) {
            (Some(&Lexeme::Name(name)), Lexeme::Open) if name.parse::<Function>().is_err() => {
                return Err(format!("there is no function {}", quote(name)));
            }
            (_, Lexeme::Open) => outer.push(depth + 1),
            (_, Lexeme::Close) => _ = outer.pop(),
            _ => {}
        }
        signs = if matches!(lexeme, Lexeme::Not | Lexeme::Operator(_)) { signs + 1 } else { 0 };
        if depth > MAX_FORMULA_NESTING {
            return Err(format!("it nests more than {MAX_FORMULA_NESTING} deep"));
        }
        lexemes.push(lexeme);
    }
    Ok(lexemes)
}

fn misplaced(text: &str, errors: &[Cheap]) -> String {
    match errors.first().and_then(|error| Lexeme::lexer(text).spanned().nth(error.span().start)) {
        Some((_, range)) => format!("{} is out of place", quote(&text[range])),
        None => "it ends too soon".into(),
    }
}

/// The operators of each precedence, tightest first. Signs bind between the first and the second.
const PRECEDENCE: [&[Operator]; 7] = [
    &[Operator::Power],
    &[Operator::Multiply, Operator::Divide, Operator::Remainder],
    &[Operator::Add, Operator::Subtract],
    &[Operator::Less, Operator::AtMost, Operator::Greater, Operator::AtLeast],
    &[Operator::Equal, Operator::Unequal],
    &[Operator::And],
    &[Operator::Or],
];

type Operand<'t> = Boxed<'t, 't, &'t [Lexeme<'t>], Expression, extra::Err<Cheap>>;

fn expression<'t>() -> impl Parser<'t, &'t [Lexeme<'t>], Expression, extra::Err<Cheap>> {
    recursive(|expression| {
        let arguments = expression.clone().separated_by(just(Lexeme::Comma)).collect();
        let call = select! { Lexeme::Name(name) => name }
            .try_map(|name, span| name.parse().map_err(|_| Cheap::new(span)))
            .then(arguments.delimited_by(just(Lexeme::Open), just(Lexeme::Close)))
            .map(|(function, arguments)| call(function, arguments));
        let single = select! {
            Lexeme::Number(value) => Expression::Number(value),
            Lexeme::Text(text) => Expression::Text(text.into()),
            Lexeme::Name("TRUE") => Expression::Number(1.0),
            Lexeme::Name("FALSE") => Expression::Number(0.0),
            Lexeme::Name(name) => Expression::Name(Name::new(name)),
        };
        let group = expression.delimited_by(just(Lexeme::Open), just(Lexeme::Close));
        let atom = choice((call, single, group.map(|inner| Expression::Group(Box::new(inner))))).boxed();
        let power = chain(atom.clone(), signed(atom), PRECEDENCE[0]);
        PRECEDENCE[1..].iter().fold(signed(power), |operand, operators| chain(operand.clone(), operand, operators))
    })
}

fn signed(operand: Operand<'_>) -> Operand<'_> {
    let sign = one_of([Lexeme::Not, Lexeme::Operator(Operator::Add), Lexeme::Operator(Operator::Subtract)]);
    let apply = |sign, operand| match sign {
        Lexeme::Not => Expression::Not(Box::new(operand)),
        Lexeme::Operator(Operator::Subtract) => Expression::Negative(Box::new(operand)),
        _ => operand,
    };
    sign.repeated().foldr(operand, apply).boxed()
}

fn chain<'t>(first: Operand<'t>, next: Operand<'t>, operators: &'static [Operator]) -> Operand<'t> {
    let operator = select! { Lexeme::Operator(operator) if operators.contains(&operator) => operator };
    let join = |(first, rest): (Expression, Vec<_>)| match rest.is_empty() {
        true => first,
        false => Expression::Chain(Box::new(first), rest),
    };
    first.then(operator.then(next).repeated().collect()).map(join).boxed()
}

/// The text of `var("…")` is a name, and may hold what a bare one can't. Failing that, it is a formula.
fn call(function: Function, mut arguments: Vec<Expression>) -> Expression {
    if let (Function::Var, Some(Expression::Text(text))) = (function, arguments.first()) {
        let name = Name { is_old_style: false, ..Name::new(trim(text)) };
        let is_formula = name.argument.is_empty() && text.contains(['+', '-', '*', '/', '(']);
        let inner = is_formula.then(|| Formula::parse(text).tree.ok()).flatten();
        arguments[0] = inner.unwrap_or(Expression::Name(name));
    }
    Expression::Call(function, arguments)
}
