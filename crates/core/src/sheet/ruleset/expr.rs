//! A formula with its names looked up.

use crate::sheet::Value;
use crate::sheet::syntax::ast::{Arm, Comparison, Operator};
use crate::sheet::value::tidy;

pub enum Expr {
    Constant(Value),
    Read(Slot),
    /// Whether an attribute is stored, as opposed to absent.
    Stored(Slot),
    Parameter(usize),
    RowId,
    Unary(Unary, Box<Expr>),
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    If(Box<[Expr; 3]>),
    Match(Box<Expr>, Vec<Arm<Expr>>),
    Call(usize, Vec<Expr>),
    /// The attribute stays as it is. It is only ever a formula's result, never an operand.
    Keep,
}

/// Where a field is, seen from a formula.
#[derive(Clone, Copy)]
pub enum Slot {
    Character(usize),
    Row(usize),
}

#[derive(Clone, Copy)]
pub enum Unary {
    Negate,
    Not,
    Number,
    Floor,
    Ceil,
    Trunc,
    Round,
    Abs,
    Blank,
    Lower,
}

impl Unary {
    /// Those that are called by name.
    pub const FUNCTIONS: [(&str, Unary); 8] = [
        ("number", Unary::Number),
        ("floor", Unary::Floor),
        ("ceil", Unary::Ceil),
        ("trunc", Unary::Trunc),
        ("round", Unary::Round),
        ("abs", Unary::Abs),
        ("blank", Unary::Blank),
        ("lower", Unary::Lower),
    ];
}

impl Comparison {
    pub fn holds(self, left: &Value, right: &Value) -> bool {
        let number = |value: &Value| tidy(value.number());
        match self {
            Comparison::Equal => left.equals(right),
            Comparison::Unequal => !left.equals(right),
            Comparison::Below => number(left) < number(right),
            Comparison::AtMost => number(left) <= number(right),
            Comparison::Above => number(left) > number(right),
            Comparison::AtLeast => number(left) >= number(right),
        }
    }
}

/// The index of the first arm that takes `key`, which is the last arm if no other does.
pub fn matching_arm<T>(arms: &[Arm<T>], key: &Value) -> usize {
    let takes = |arm: &Arm<T>| arm.patterns.iter().any(|(comparison, value)| comparison.holds(key, value));
    arms.iter().position(takes).unwrap_or(arms.len() - 1)
}
