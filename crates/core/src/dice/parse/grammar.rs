//! The one grammar of all dialects, loosest first:
//!
//! ```text
//! expression = sum ("vs" sum)?
//! sum        = product (("+" | "-") product)*
//! product    = factor (("*" | "/" | "%") factor)*
//! factor     = term ("**" factor)? | ("+" | "-") factor
//! term       = roll (modifier | label)*
//! roll       = count die? | die | group
//! die        = "d" (count | "[" faces "]") | "d%" | "dF" | "dc"
//! count      = quantity | function "(" list ")"
//! quantity   = number | variable | "(" expression ")" | "[[" expression "]]"
//! group      = "{" list "}"
//! ```

use chumsky::prelude::*;
use smallvec::SmallVec;

use super::builder::{Builder, Die, Members};
use super::combinators::{Piece, Rule, extended, nested, required};
use super::modifiers::{Postfix, Postfixes, Written};
use super::token::Token;
use super::word::Word;
use crate::dice::dialect::{Head, Rules, Takes};
use crate::dice::modifier::{Modifier, Selector};
use crate::dice::operator::{BinaryOperator, Comparator};
use crate::dice::tree::{NodeId, Test};

const VALUE: &str = "a number or dice";

pub(super) fn notation(rules: &'static Rules) -> Piece<NodeId> {
    let expression = recursive(|expression| {
        let operands = Operands::new(rules, expression.boxed());
        let term = extended(operands.roll(), operands.postfixes(), Builder::term);
        let product = chain(factor(term), product_operator());
        let sum = chain(product, sign()).boxed();
        let versus = select! { Token::Versus => () };
        let difficulties = versus.ignore_then(required(VALUE, sum.clone())).repeated().collect();
        extended(sum, difficulties.starting_with(versus), Builder::versus)
    });
    required(VALUE, expression).then_ignore(closing(Token::End, "an operator or a modifier")).boxed()
}

/// Operators of one level, in one flat node.
fn chain(operand: impl Rule<NodeId>, operator: impl Rule<BinaryOperator>) -> impl Rule<NodeId> {
    let steps = operator.clone().then(required(VALUE, operand.clone().boxed())).repeated().collect();
    extended(operand, steps.starting_with(operator), Builder::chain)
}

fn factor(term: impl Rule<NodeId>) -> impl Rule<NodeId> {
    recursive(|factor| {
        let operand = required(VALUE, nested(factor)).boxed();
        let exponent = select! { Token::Power => BinaryOperator::Power }.then(operand.clone());
        let power = extended(term, exponent.map(|exponent| vec![exponent]), Builder::chain);
        power.or(sign().then(operand).build(Builder::signed))
    })
}

fn sign() -> impl Rule<BinaryOperator> {
    select! { Token::Plus => BinaryOperator::Add, Token::Minus => BinaryOperator::Subtract }
}

fn product_operator() -> impl Rule<BinaryOperator> {
    select! {
        Token::Times => BinaryOperator::Multiply,
        Token::Divide => BinaryOperator::Divide,
        Token::Remainder => BinaryOperator::Remainder,
    }
}

/// The rules that dice and their modifiers take their numbers from.
struct Operands {
    rules: &'static Rules,
    /// A quantity that is not a plain number.
    computed: Piece<NodeId>,
    /// What else a count may be: a call, or in some dialects a group.
    counting: Piece<NodeId>,
    group: Piece<NodeId>,
    die: Piece<Die>,
}

impl Operands {
    fn new(rules: &'static Rules, expression: Piece<NodeId>) -> Self {
        let members: Piece<Members> = list(required(VALUE, nested(expression))).boxed();
        let enclosed = |open, close, what| just(open).ignore_then(members.clone()).then_ignore(closing(close, what));
        let in_parentheses = enclosed(Token::OpenParenthesis, Token::CloseParenthesis, "`)`");
        let group = enclosed(Token::OpenBrace, Token::CloseBrace, "`}`").build(Builder::group).boxed();

        let computed = choice((
            select! { Token::Variable(name) => name }.build(Builder::variable),
            in_parentheses.clone().build(Builder::parentheses),
            enclosed(Token::OpenInline, Token::CloseInline, "`]]`").build(Builder::inline_roll),
        ))
        .boxed();
        let function = select! { Token::Word(Word { function: Some(function), .. }) => function };
        let call = function.then(in_parentheses).build(Builder::call);
        let counting = choice((computed.clone(), call, group.clone().only_if(rules.loose_parameters))).boxed();
        Operands { rules, die: die(rules, number().or(counting.clone())), computed, counting, group }
    }

    fn quantity(&self) -> impl Rule<NodeId> + use<> {
        number().or(self.computed.clone())
    }

    fn count(&self) -> impl Rule<NodeId> + use<> {
        number().or(self.counting.clone())
    }

    fn die(&self) -> impl Rule<Die> + use<> {
        any_die().rewind().ignore_then(self.die.clone())
    }

    fn roll(&self) -> impl Rule<NodeId> + use<> {
        let before_operator = select! { Token::Plus | Token::Minus | Token::Times | Token::Divide => () }.rewind();
        let six_sided = d().then(before_operator).to(Die::Fixed(6.0)).only_if(self.rules.implied_sides);
        let counted = extended(self.count(), six_sided.or(self.die()), Builder::counted);
        choice((counted, self.die().build(Builder::one_die), self.group.clone()))
    }

    /// Modifiers and labels.
    fn postfixes(&self) -> impl Rule<Postfixes> + use<> {
        let (amount, value) = (self.or_dice(self.quantity()), self.compared());
        let comparator = select! { Token::Comparator(operator) => operator };
        let comparison = comparator.then(value.clone()).map(|(operator, value)| Test { operator, value });
        let equal_to = |value| Test { operator: Comparator::Equal, value };
        let test = comparison.clone().or(self.quantity().map(equal_to));
        let needed_test = comparison.clone().or(value.map(equal_to));

        let (no_amount, no_test) = (empty().to(None), empty().to(None));
        let count = empty().to(("", Modifier::Successes)).only_if(self.rules.counts_without_a_word);
        let modifier = choice((
            group((word(Takes::Amount), amount.clone().or_not(), no_test)),
            group((word(Takes::Test), no_amount, test.or_not())),
            group((word(Takes::AmountAndTest), amount.clone().or_not(), comparison.clone().or_not())),
            group((word(Takes::Number), required("a number", amount).map(Some), no_test)),
            group((word(Takes::Value), no_amount, needed_test.map(Some))),
            group((word(Takes::Nothing), no_amount, no_test)),
            group((count, no_amount, comparison.map(Some))),
        ));
        let modifier = modifier.with_tokens().map(|(((word, modifier), amount, test), tokens)| {
            Postfix::Modifier(Written { word, modifier, amount, test, tokens })
        });

        let best = select! { Token::Advantage => Selector::Highest, Token::Disadvantage => Selector::Lowest };
        let advantage = best.then(select! { Token::Number(extra) => extra }.or_not());
        let advantage = advantage.with_tokens().map(|((best, extra), tokens)| Postfix::Advantage(best, extra, tokens));
        let label = select! { Token::Label(text) => Postfix::Label(text) };

        let start = select! {
            Token::Word(_) | Token::Comparator(_) | Token::Label(_) | Token::Advantage | Token::Disadvantage => ()
        };
        let postfix = start.rewind().ignore_then(choice((modifier, label, advantage)));
        postfix.repeated().at_least(1).collect().starting_with(start)
    }

    /// The value of a test. A sign takes only what stands straight after it.
    fn compared(&self) -> Piece<NodeId> {
        let one_die = self.die().build(Builder::one_die).only_if(self.rules.loose_parameters);
        let unsigned = self.or_dice(self.count()).or(one_die);
        let signed = sign().then(required(VALUE, unsigned.clone())).build(Builder::signed);
        required("a number to compare with", unsigned.or(signed)).boxed()
    }

    /// A modifier's number, which in some dialects may go on to be dice, as in `kh1d2`.
    fn or_dice(&self, number: impl Rule<NodeId>) -> Piece<NodeId> {
        extended(number, self.die().only_if(self.rules.loose_parameters), Builder::counted).boxed()
    }
}

fn number() -> impl Rule<NodeId> {
    select! { Token::Number(value) => value }.build(Builder::number)
}

fn die(rules: &'static Rules, count: impl Rule<NodeId>) -> Piece<Die> {
    recursive(|die| {
        let rolled_sides = any_die().rewind().ignore_then(nested(die)).build(Builder::one_die);
        let sides = required("a number of sides", count.or(rolled_sides.only_if(rules.loose_parameters)));
        let unnumbered = select! {
            Token::Word(Word { head: Some(Head::Percentile), .. }) => Die::Fixed(100.0),
            Token::Word(Word { head: Some(Head::Fate), .. }) => Die::Fate,
            Token::Word(Word { head: Some(Head::Coin), .. }) => Die::Coin,
        };
        d().ignore_then(faces().or(sides.map(Die::Numbered))).or(unnumbered)
    })
    .boxed()
}

/// `[0, 0, 1, -3]`
fn faces() -> impl Rule<Die> {
    let face = sign().or_not().then(required("a number", select! { Token::Number(value) => value }));
    let face = face.map(|(sign, value)| if sign == Some(BinaryOperator::Subtract) { 0.0 - value } else { value });
    let faces = just(Token::OpenFaces).ignore_then(list(face)).then_ignore(closing(Token::CloseFaces, "`]`"));
    faces.build(Builder::faces).map(Die::Listed).starting_with(select! { Token::OpenFaces => () })
}

fn d() -> impl Rule<()> {
    select! { Token::Word(word) if word.needs_sides() => () }
}

fn any_die() -> impl Rule<()> {
    select! { Token::Word(Word { head: Some(_), .. }) => () }
}

/// The word of a modifier that takes this.
fn word(takes: Takes) -> impl Rule<(&'static str, Modifier)> {
    select! { Token::Word(Word { modifier: Some(&(text, modifier, own)), .. }) if own == takes => (text, modifier) }
}

/// One item or more, with commas between them.
fn list<T: 'static>(item: impl Rule<T>) -> impl Rule<SmallVec<[T; 2]>> {
    item.separated_by(just(Token::Comma)).at_least(1).collect()
}

fn closing(bracket: Token, what: &'static str) -> impl Rule<()> {
    required(what, just(bracket).ignored())
}
