//! A formula with its names looked up.

use crate::formula::ast::Arm;
use crate::formula::{Function, Operator, Value};

pub enum Expr {
    Constant(Value),
    Read(Slot),
    /// Whether an attribute is stored, as opposed to absent.
    Stored(Slot),
    Parameter(usize),
    RowId,
    Negate(Box<Expr>),
    Not(Box<Expr>),
    BuiltIn(Function, Vec<Expr>),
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
