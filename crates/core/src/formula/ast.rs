//! A formula as it was written, before any name is looked up.

use chumsky::span::SimpleSpan;

use super::operator::{Comparison, Operator};
use super::value::Value;

/// A position in the user's text, as a range of its tokens. [`Source`](super::Source) leads back to the text.
pub type Place = SimpleSpan;

/// A name, or a text in quotes, without its quotes.
#[derive(Clone, Copy, Debug)]
pub struct Name<'s> {
    /// As it was spelled.
    pub text: &'s str,
    /// Where it stands.
    pub place: Place,
}

/// A formula, or a part of one.
#[derive(Clone, Debug)]
pub struct Node<'s> {
    /// What it is.
    pub kind: Kind<'s>,
    /// Where it stands.
    pub place: Place,
}

/// The forms of a formula.
#[derive(Clone, Debug)]
pub enum Kind<'s> {
    /// `3` or `"text"`
    Literal(Value),
    /// `level`
    Name(Name<'s>),
    /// `weapon.name`
    Dotted(Name<'s>, Name<'s>),
    /// `floor(a)`
    Call(Name<'s>, Vec<Node<'s>>),
    /// `-a`
    Negate(Box<Node<'s>>),
    /// `not a`
    Not(Box<Node<'s>>),
    /// Operations of one precedence, from left to right. A long sum is flat, not deep.
    Chain(Box<Node<'s>>, Vec<(Operator, Node<'s>)>),
    /// `if a then b else c`
    If(Box<[Node<'s>; 3]>),
    /// `match a { 1: b, else: c }`
    Match(Box<Node<'s>>, Vec<Arm<Node<'s>>>),
    /// `>= 5`, which stands only as an argument, for a language whose functions take a test.
    Test(Comparison, Box<Node<'s>>),
    /// `item in gear where item.worn`, which stands only as an argument, for a language that has rows.
    Each(Box<Each<'s>>),
    /// One of the words given to [`formula_with`](super::grammar::formula_with).
    Keyword(&'static str),
}

impl Kind<'_> {
    /// Whether this is `a < b < c`, which parses so that a language can refuse it in plain words.
    pub fn chains_comparisons(&self) -> bool {
        matches!(self, Kind::Chain(_, rest) if matches!(rest[..], [(Operator::Compare(_), _), _, ..]))
    }
}

/// The rows that a function goes over.
#[derive(Clone, Debug)]
pub struct Each<'s> {
    /// What the other arguments call the row.
    pub row: Name<'s>,
    /// Where the rows come from.
    pub section: Name<'s>,
    /// What a row must pass.
    pub condition: Option<Node<'s>>,
}

/// A `function`, or a `table`, which is a function that matches its one parameter, `key`.
#[derive(Clone, Debug)]
pub struct FunctionDefinition<'s> {
    /// What it is called by.
    pub name: Name<'s>,
    /// What its body calls the arguments.
    pub parameters: Vec<Name<'s>>,
    /// Its result.
    pub body: Node<'s>,
}

/// A line of a `match`.
#[derive(Clone, Debug)]
pub struct Arm<T> {
    /// The line fits if any of these does. The last line, `else`, has none.
    pub patterns: Vec<(Comparison, Value)>,
    /// What the line gives.
    pub result: T,
}

/// The index of the first arm that takes `key`, which is the last arm if no other does.
pub fn matching_arm<T>(arms: &[Arm<T>], key: &Value) -> usize {
    let takes = |arm: &Arm<T>| arm.patterns.iter().any(|(comparison, value)| comparison.holds(key, value));
    arms.iter().position(takes).unwrap_or(arms.len() - 1)
}
