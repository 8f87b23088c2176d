//! The one grammar of all dialects, loosest first:
//!
//! ```text
//! expression = sum ("vs" sum)*
//! sum        = product (("+" | "-") product)*
//! product    = factor (("*" | "/" | "%") factor)*
//! factor     = ("+" | "-") factor | term ("**" factor)?
//! term       = roll (modifier | label)*
//! roll       = atom die? | die
//! die        = "d" atom | "d%" | "dF" | "dc"
//! atom       = quantity | "{" list "}" | function "(" list ")"
//! quantity   = number | variable | "(" expression ")" | "[[" expression "]]"
//! ```
//!
//! It never backtracks over more than a token, so its time is linear: where something is
//! [`required`] and missing, the fault is noted and a placeholder stands in.

use chumsky::error::EmptyErr;
use chumsky::extra::SimpleState;
use chumsky::input::{MapExtra, Stream};
use chumsky::prelude::*;

use super::builder::{Builder, Die};
use super::lexer::{Mark, Token, TokenKind};
use super::postfix::Postfix;
use crate::Span;
use crate::dice::dialect::{Head, Rules, Takes};
use crate::dice::tree::{Modifier, NodeId, Suffix, Test};
use crate::dice::{BinaryOperator, Comparator};

type Input = Stream<std::vec::IntoIter<Token>>;
type Extra = extra::Full<EmptyErr, SimpleState<Builder>, ()>;
type Context<'a> = MapExtra<'static, 'a, Input, Extra>;
pub(super) type Rule<T = NodeId> = Boxed<'static, 'static, Input, T, Extra>;

const VALUE: &str = "a number or dice";

/// The parser of a whole notation. It leaves the tree, or a fault, in its state.
pub(super) fn notation(rules: &'static Rules) -> Rule<()> {
    let expression = recursive(|expression| {
        let atoms = atoms(nested(expression.boxed()), rules);
        let factor = recursive(|factor| {
            let factor = nested(factor.boxed());
            let signed = operator(BinaryOperator::is_additive)
                .then(factor.clone())
                .map_with(|((sign, span), operand), at: &mut Context| at.state().signed(sign, span, operand));
            let exponent = operator(|operator| operator == BinaryOperator::Power).ignore_then(factor.clone());
            let power = term(&atoms, factor, rules).then(exponent.or_not());
            power.map_with(|(base, exponent), at: &mut Context| at.state().power(base, exponent)).or(signed)
        });
        let product = chain(factor.boxed(), |operator| !operator.is_additive());
        let sum = chain(product, BinaryOperator::is_additive);
        let versus = token(|token| matches!(token.kind, TokenKind::Word(word) if word.versus).then_some(()));
        let difficulty = versus.ignore_then(required(sum.clone(), "a difficulty"));
        sum.foldl_with(difficulty.repeated(), |roll, dc, at: &mut Context| at.state().versus(roll, dc))
    });
    required(expression.boxed(), VALUE).then(required(end(), "an operator or a modifier")).map(drop).lazy().boxed()
}

fn chain(operand: Rule, joins: fn(BinaryOperator) -> bool) -> Rule {
    let step = operator(joins).map(|(operator, _)| operator).then(required(operand.clone(), VALUE));
    let operands = operand.then(step.repeated().collect());
    operands.map_with(|(first, rest), at: &mut Context| at.state().chain(first, rest)).boxed()
}

/// The values that need no operator.
struct Atoms {
    quantity: Rule,
    group: Rule,
    /// What can be a number of dice or of sides.
    count: Rule,
}

fn atoms(expression: Rule, rules: &Rules) -> Atoms {
    let enclosed = |open, close, what| {
        let whole = mark(open).then(expression.clone()).then(required(mark(close), what));
        whole.map_with(move |((start, inner), end), at: &mut Context| at.state().enclosed(open, inner, start.to(end)))
    };
    let quantity = choice((
        scalar().map_with(|token, at: &mut Context| at.state().scalar(token)),
        enclosed(Mark::OpenParenthesis, Mark::CloseParenthesis, "`)`"),
        enclosed(Mark::OpenInline, Mark::CloseInline, "`]]`"),
    ))
    .boxed();

    let members = expression.separated_by(mark(Mark::Comma)).collect::<Vec<_>>().boxed();
    let list = |open, close, what| mark(open).then(members.clone()).then(required(mark(close), what));
    let group = list(Mark::OpenBrace, Mark::CloseBrace, "`,` or `}`")
        .map_with(|((start, members), end), at: &mut Context| at.state().group(members, start.to(end)))
        .boxed();
    let name =
        token(|token| if let TokenKind::Word(word) = token.kind { Some((word.function?, token.span)) } else { None });
    let call = name.then(list(Mark::OpenParenthesis, Mark::CloseParenthesis, "`,` or `)`")).map_with(
        |((function, name), ((_, args), end)), at: &mut Context| at.state().call(function, args, name.to(end)),
    );

    let count = quantity.clone().or(call).boxed();
    let count = if rules.loose_parameters { count.or(group.clone()).boxed() } else { count };
    Atoms { quantity, group, count }
}

fn term(atoms: &Atoms, factor: Rule, rules: &'static Rules) -> Rule {
    let numbered =
        head(|head| head == Head::Numbered).then(required(atoms.count.clone(), "a number of sides").map(Some));
    let die = numbered
        .or(head(|_| true).map(|head| (head, None)))
        .map(|((head, span), sides)| Die { head, span, sides })
        .boxed();
    let with_die = |count: &Rule| {
        let parts = count.clone().then(die.clone().or_not());
        parts.map_with(|(count, die), at: &mut Context| die.map_or(count, |die| at.state().dice(Some(count), die)))
    };
    let one_die = die.clone().map_with(|die, at: &mut Context| at.state().dice(None, die));
    let roll = choice((with_die(&atoms.count), one_die, atoms.group.clone())).boxed();

    let (amount, unsigned) = if rules.loose_parameters {
        (with_die(&atoms.quantity).boxed(), roll.clone())
    } else {
        (atoms.quantity.clone(), atoms.count.clone())
    };
    // In `4dFr=-1kh2` the keep is not part of what is negated.
    let goes_on = head(|_| true).ignored().or(operator(|operator| operator == BinaryOperator::Power).ignored());
    let lone = scalar().then_ignore(goes_on.not()).map_with(|token, at: &mut Context| at.state().scalar(token));
    let signed = operator(BinaryOperator::is_additive)
        .then(lone.or(factor))
        .map_with(|((sign, span), operand), at: &mut Context| at.state().signed(sign, span, operand));
    let value = required(unsigned.or(signed).boxed(), "a number to compare with").boxed();

    let label =
        token(
            |token| if let TokenKind::Label(text) = token.kind { Some(Postfix::Label(text, token.span)) } else { None },
        );
    let postfix = modifier(amount, atoms.quantity.clone(), value, rules).or(label);
    // Most terms have none, and one look at the next token spares trying each kind.
    let ahead = token(|token| {
        matches!(token.kind, TokenKind::Word(_) | TokenKind::Comparator(_) | TokenKind::Label(_)).then_some(())
    });
    let all = roll.then(ahead.rewind().ignore_then(postfix).repeated().collect());
    all.map_with(|(target, postfixes), at: &mut Context| at.state().postfixed(target, postfixes)).boxed()
}

fn modifier(amount: Rule, bare: Rule, value: Rule, rules: &'static Rules) -> Rule<Postfix> {
    let comparator = token(|token| if let TokenKind::Comparator(it) = token.kind { Some((it, token)) } else { None });
    let comparison = comparator.then(value.clone()).map(|((operator, token), value)| (Test { operator, value }, token));
    let test = comparison.clone().map(|(test, _)| test).boxed();
    let equal = |value| Test { operator: Comparator::Equal, value };

    let taking = |takes: Takes, arguments: Rule<(Option<NodeId>, Option<Test>)>| {
        let word = token(move |token| match token.kind {
            TokenKind::Word(word) => word.modifier.filter(|entry| entry.1 == takes).map(|entry| (entry.0, token)),
            _ => None,
        });
        word.then(arguments).map(|((modifier, token), (amount, test))| postfix(modifier, token, amount, test))
    };
    let by_word = choice([
        taking(Takes::Amount, amount.clone().or_not().map(|amount| (amount, None)).boxed()),
        taking(Takes::Test, test.clone().or(bare.map(equal)).or_not().map(|test| (None, test)).boxed()),
        taking(Takes::AmountAndTest, amount.clone().or_not().then(test.clone().or_not()).boxed()),
        taking(Takes::Number, required(amount, "a number").map(|amount| (Some(amount), None)).boxed()),
        taking(Takes::Value, test.or(value.map(equal)).map(|test| (None, Some(test))).boxed()),
        taking(Takes::Nothing, empty().to((None, None)).boxed()),
    ]);
    if !rules.counts_without_a_word() {
        return by_word.boxed();
    }
    comparison.map(|(test, token)| postfix(Modifier::Successes, token, None, Some(test))).or(by_word).boxed()
}

fn postfix(modifier: Modifier, token: Token, amount: Option<NodeId>, test: Option<Test>) -> Postfix {
    Postfix::Modifier { suffix: Suffix { modifier, amount, test, span: token.span }, spaced: token.spaced }
}

/// `rule`, or else a fault that says what was expected.
fn required<T: Default>(
    rule: impl Parser<'static, Input, T, Extra> + Clone,
    what: &'static str,
) -> impl Parser<'static, Input, T, Extra> + Clone {
    rule.or_not().validate(move |found, at: &mut Context, _| {
        found.unwrap_or_else(|| {
            let token = at.span().start;
            at.state().expected(what, token);
            T::default()
        })
    })
}

/// A required value one level further in. Every recursion passes through here.
fn nested(rule: Rule) -> Rule {
    let guarded = custom(move |input| {
        let next: Option<Token> = input.peek();
        let state: &mut SimpleState<Builder> = input.state();
        let value = if state.enter(next) { input.parse(&rule) } else { Err(EmptyErr::default()) };
        input.state().leave();
        value
    });
    required(guarded.boxed(), VALUE).boxed()
}

fn token<T>(pick: impl Fn(Token) -> Option<T> + Clone) -> impl Parser<'static, Input, T, Extra> + Clone {
    chumsky::primitive::select(move |token, _| pick(token))
}

fn scalar() -> impl Parser<'static, Input, Token, Extra> + Clone {
    token(|token| {
        matches!(token.kind, TokenKind::Number(_) | TokenKind::Variable(_) | TokenKind::Pasted(..)).then_some(token)
    })
}

fn mark(wanted: Mark) -> impl Parser<'static, Input, Span, Extra> + Clone {
    token(move |token| matches!(token.kind, TokenKind::Mark(mark) if mark == wanted).then_some(token.span))
}

fn operator(wanted: fn(BinaryOperator) -> bool) -> impl Parser<'static, Input, (BinaryOperator, Span), Extra> + Clone {
    token(move |token| match token.kind {
        TokenKind::Operator(operator) if wanted(operator) => Some((operator, token.span)),
        _ => None,
    })
}

fn head(wanted: fn(Head) -> bool) -> impl Parser<'static, Input, (Head, Span), Extra> + Clone {
    token(move |token| match token.kind {
        TokenKind::Word(word) => word.head.filter(|&head| wanted(head)).map(|head| (head, token.span)),
        _ => None,
    })
}
