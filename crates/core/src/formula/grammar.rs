//! The grammar of formulas, and the pieces that a language builds its statements from.

use chumsky::prelude::*;

use super::ast::{Arm, Each, FunctionDefinition, Kind, Name, Node};
use super::operator::{Comparison, Operator};
use super::token::Token;
use super::value::Value;

/// A parser of tokens that gives a `T`.
pub type Piece<'s, T> = Boxed<'s, 's, &'s [Token<'s>], T, extra::Err<Rich<'s, Token<'s>>>>;

const COMPARISONS: &[(&str, Operator)] = &[
    ("==", Operator::Compare(Comparison::Equal)),
    ("!=", Operator::Compare(Comparison::Unequal)),
    ("<", Operator::Compare(Comparison::Below)),
    ("<=", Operator::Compare(Comparison::AtMost)),
    (">", Operator::Compare(Comparison::Above)),
    (">=", Operator::Compare(Comparison::AtLeast)),
];

/// A keyword or a piece of punctuation.
pub fn mark<'s>(text: &'static str) -> Piece<'s, ()> {
    just(Token::Mark(text)).ignored().boxed()
}

/// A word that has a meaning where this parser stands, and is free to be a name everywhere else.
pub fn word<'s>(text: &'static str) -> Piece<'s, ()> {
    just(Token::Name(text)).ignored().boxed()
}

/// A name.
pub fn name<'s>() -> Piece<'s, Name<'s>> {
    select! { Token::Name(text) = extra => Name { text, place: extra.span() } }.labelled("a name").boxed()
}

/// A text in quotes.
pub fn quoted<'s>() -> Piece<'s, Name<'s>> {
    select! { Token::Text(text) = extra => Name { text, place: extra.span() } }.labelled("a text in quotes").boxed()
}

/// A number, with or without a minus, or a text.
pub fn constant<'s>() -> Piece<'s, Value> {
    let signed = mark("-").or_not().then(literal()).map(|(minus, value)| match minus {
        Some(()) => Value::Number(0.0 - value.number()),
        None => value,
    });
    signed.boxed()
}

/// A formula.
pub fn formula<'s>() -> Piece<'s, Node<'s>> {
    formula_with(&[])
}

/// A formula in which these keywords of the language can stand for a value.
pub fn formula_with<'s>(keywords: &'static [&'static str]) -> Piece<'s, Node<'s>> {
    recursive(|formula| {
        let signed = prefixed("-", Kind::Negate, power(operand(formula.boxed(), keywords)));
        let product = chain(signed, &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)]);
        let sum = chain(product, &[("+", Operator::Add), ("-", Operator::Subtract)]);
        let comparison = chain(chain(sum, &[("&", Operator::Join)]), COMPARISONS);
        let conjunction = chain(prefixed("not", Kind::Not, comparison), &[("and", Operator::And)]);
        chain(conjunction, &[("or", Operator::Or)])
    })
    .boxed()
}

/// `{ "a" or "b": x, <= 3: y, else: z }`
pub fn arms<'s>(formula: Piece<'s, Node<'s>>) -> Piece<'s, Vec<Arm<Node<'s>>>> {
    let pattern = comparison().or_not().map(|comparison| comparison.unwrap_or(Comparison::Equal)).then(constant());
    let patterns = pattern.labelled("a key").separated_by(mark("or")).at_least(1).collect().boxed();
    let arm = |patterns: Piece<'s, _>| {
        patterns.then_ignore(mark(":")).then(formula.clone()).map(|(patterns, result)| Arm { patterns, result }).boxed()
    };
    let otherwise = arm(mark("else").map(|()| Vec::new()).boxed()).then_ignore(mark(",").or_not());
    (arm(patterns).then_ignore(mark(",")).repeated().collect::<Vec<_>>())
        .then(otherwise)
        .delimited_by(mark("{"), mark("}"))
        .map(|(mut arms, otherwise)| {
            arms.push(otherwise);
            arms
        })
        .boxed()
}

/// `function f(a, b) = …` or `table t { … }`, for a language that reserves those two words.
pub fn function_definition<'s>(formula: Piece<'s, Node<'s>>) -> Piece<'s, FunctionDefinition<'s>> {
    let parameters = name().separated_by(mark(",")).collect().delimited_by(mark("("), mark(")"));
    let function = (mark("function").ignore_then(name()).then(parameters).then_ignore(mark("=")).then(formula.clone()))
        .map(|((name, parameters), body)| FunctionDefinition { name, parameters, body });
    let table = mark("table").ignore_then(name()).then(arms(formula)).map_with(|(name, arms), extra| {
        let key = Name { text: "key", place: name.place };
        let kind = Kind::Match(Box::new(Node { kind: Kind::Name(key), place: key.place }), arms);
        FunctionDefinition { name, parameters: vec![key], body: Node { kind, place: extra.span() } }
    });
    function.or(table).boxed()
}

fn operand<'s>(formula: Piece<'s, Node<'s>>, keywords: &'static [&'static str]) -> Piece<'s, Node<'s>> {
    let after = |keyword| mark(keyword).ignore_then(formula.clone()).boxed();
    let test = comparison().then(formula.clone()).map_with(|(comparison, bound), extra| Node {
        kind: Kind::Test(comparison, Box::new(bound)),
        place: extra.span(),
    });
    let each = name().then_ignore(word("in")).then(name()).then(word("where").ignore_then(formula.clone()).or_not());
    let each = each.map_with(|((row, section), condition), extra| Node {
        kind: Kind::Each(Box::new(Each { row, section, condition })),
        place: extra.span(),
    });
    let arguments = choice((each, formula.clone(), test))
        .labelled("a value")
        .separated_by(mark(","))
        .collect()
        .delimited_by(mark("("), mark(")"));
    let keyword =
        chumsky::primitive::select(|token, _| keywords.iter().copied().find(|word| Token::Mark(word) == token));
    let kind = choice([
        literal().map(Kind::Literal).boxed(),
        keyword.map(Kind::Keyword).boxed(),
        name().then(arguments).map(|(function, arguments)| Kind::Call(function, arguments)).boxed(),
        name().then_ignore(mark(".")).then(name()).map(|(owner, part)| Kind::Dotted(owner, part)).boxed(),
        name().map(Kind::Name).boxed(),
        after("(").then_ignore(mark(")")).map(|inner| inner.kind).boxed(),
        group([after("if"), after("then"), after("else")]).map(|parts| Kind::If(Box::new(parts))).boxed(),
        after("match").then(arms(formula.clone())).map(|(key, arms)| Kind::Match(Box::new(key), arms)).boxed(),
    ]);
    kind.map_with(|kind, extra| Node { kind, place: extra.span() }).boxed()
}

/// `a ^ b`. Readers differ on which way `a ^ b ^ c` groups, so that needs brackets.
fn power<'s>(operand: Piece<'s, Node<'s>>) -> Piece<'s, Node<'s>> {
    let exponent = operator(&[("^", Operator::Power)]).then(prefixed("-", Kind::Negate, operand.clone()));
    let power = operand.then(exponent.or_not()).map_with(|(base, exponent), extra| match exponent {
        Some(exponent) => Node { kind: Kind::Chain(Box::new(base), vec![exponent]), place: extra.span() },
        None => base,
    });
    power.boxed()
}

fn literal<'s>() -> Piece<'s, Value> {
    select! {
        Token::Number(digits) => Value::Number(Value::from(digits).number()),
        Token::Text(text) => Value::from(text),
    }
    .labelled("a value")
    .boxed()
}

fn operator<'s>(operators: &'static [(&str, Operator)]) -> Piece<'s, Operator> {
    let find = |token: Token| operators.iter().find(|(text, _)| Token::Mark(text) == token).map(|found| found.1);
    chumsky::primitive::select(move |token, _| find(token)).labelled("an operator").boxed()
}

fn comparison<'s>() -> Piece<'s, Comparison> {
    let comparison = operator(COMPARISONS).filter_map(|operator| match operator {
        Operator::Compare(comparison) => Some(comparison),
        _ => None,
    });
    comparison.boxed()
}

fn chain<'s>(operand: Piece<'s, Node<'s>>, operators: &'static [(&str, Operator)]) -> Piece<'s, Node<'s>> {
    let rest = operator(operators).then(operand.clone()).repeated().collect::<Vec<_>>();
    let chain = operand.then(rest).map_with(|(first, rest), extra| {
        if rest.is_empty() { first } else { Node { kind: Kind::Chain(Box::new(first), rest), place: extra.span() } }
    });
    chain.boxed()
}

/// An operand after any number of a prefix, of which three do what one does.
fn prefixed<'s>(
    prefix: &'static str,
    apply: fn(Box<Node<'s>>) -> Kind<'s>,
    operand: Piece<'s, Node<'s>>,
) -> Piece<'s, Node<'s>> {
    let prefixed = mark(prefix).repeated().count().then(operand).map_with(move |(count, operand), extra| {
        let times = if count > 2 { 2 - count % 2 } else { count };
        (0..times).fold(operand, |inner, _| Node { kind: apply(Box::new(inner)), place: extra.span() })
    });
    prefixed.labelled("a value").boxed()
}
