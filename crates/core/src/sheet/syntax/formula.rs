//! The grammar of formulas.

use chumsky::prelude::*;

use super::ast::{Arm, Comparison, Kind, Node, Operator};
use super::token::Token;
use super::{Piece, mark, name};
use crate::sheet::Value;

const COMPARISONS: &[(&str, Operator)] = &[
    ("==", Operator::Compare(Comparison::Equal)),
    ("!=", Operator::Compare(Comparison::Unequal)),
    ("<", Operator::Compare(Comparison::Below)),
    ("<=", Operator::Compare(Comparison::AtMost)),
    (">", Operator::Compare(Comparison::Above)),
    (">=", Operator::Compare(Comparison::AtLeast)),
];

pub fn formula<'s>() -> Piece<'s, Node<'s>> {
    recursive(|formula| {
        let signed = prefixed("-", Kind::Negate, operand(formula.boxed()));
        let product = chain(signed, &[("*", Operator::Multiply), ("/", Operator::Divide)]);
        let sum = chain(product, &[("+", Operator::Add), ("-", Operator::Subtract)]);
        let comparison = chain(chain(sum, &[("&", Operator::Join)]), COMPARISONS);
        let conjunction = chain(prefixed("not", Kind::Not, comparison), &[("and", Operator::And)]);
        chain(conjunction, &[("or", Operator::Or)])
    })
    .boxed()
}

/// `{ "a" or "b": x, <= 3: y, else: z }`
pub fn arms<'s>(formula: Piece<'s, Node<'s>>) -> Piece<'s, Vec<Arm<Node<'s>>>> {
    let value = mark("-").or_not().then(literal()).map(|(minus, value)| match minus {
        Some(()) => Value::Number(-value.number()),
        None => value,
    });
    let pattern = operator(COMPARISONS).or_not().then(value).map(|(operator, value)| match operator {
        Some(Operator::Compare(comparison)) => (comparison, value),
        _ => (Comparison::Equal, value),
    });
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

fn operand<'s>(formula: Piece<'s, Node<'s>>) -> Piece<'s, Node<'s>> {
    let after = |keyword| mark(keyword).ignore_then(formula.clone()).boxed();
    let arguments = formula.clone().separated_by(mark(",")).collect().delimited_by(mark("("), mark(")"));
    let kind = choice([
        literal().map(Kind::Literal).boxed(),
        mark("keep").map(|()| Kind::Keep).boxed(),
        name().then(arguments).map(|(function, arguments)| Kind::Call(function, arguments)).boxed(),
        name().then_ignore(mark(".")).then(name()).map(|(owner, part)| Kind::Dotted(owner, part)).boxed(),
        name().map(Kind::Name).boxed(),
        after("(").then_ignore(mark(")")).map(|inner| inner.kind).boxed(),
        group([after("if"), after("then"), after("else")]).map(|parts| Kind::If(Box::new(parts))).boxed(),
        after("match").then(arms(formula.clone())).map(|(key, arms)| Kind::Match(Box::new(key), arms)).boxed(),
    ]);
    kind.map_with(|kind, extra| Node { kind, place: extra.span() }).boxed()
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
