//! A formula with its names looked up.

use crate::formula::ast::Arm;
use crate::formula::{Function, Operator, Value};

#[derive(Debug)]
pub enum Expr {
    Constant(Value),
    Read(Slot),
    /// Whether an attribute is stored, as opposed to absent.
    Stored(Slot),
    Parameter(usize),
    RowId(Owner),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    BuiltIn(Function, Vec<Expr>),
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    If(Box<[Expr; 3]>),
    Match(Box<Expr>, Vec<Arm<Expr>>),
    Call(usize, Vec<Expr>),
    Search(Box<Search>),
    /// The attribute stays as it is. It is only ever a formula's result, never an operand.
    Keep,
}

/// Where a field is, seen from a formula.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub owner: Owner,
    pub slot: usize,
}

/// A row, seen from a formula.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    Character,
    /// The row that the formula stands in.
    Own,
    /// The row that a search has come to, counting outward from the innermost search.
    Found(usize),
}

/// A function over the rows that pass a condition.
#[derive(Debug)]
pub struct Search {
    pub index: usize,
    /// What the index's keys must equal.
    pub keys: Vec<Expr>,
    /// The text that the index's part must occur in.
    pub whole: Option<Expr>,
    /// The rest of the condition.
    pub conditions: Vec<Expr>,
    pub term: Expr,
    pub fold: Fold,
}

/// What a search makes of its terms.
#[derive(Debug)]
pub enum Fold {
    Sum,
    Product,
    Min,
    Max,
    First,
    /// With this between them.
    Join(Expr),
    /// This, for the first row with the greatest term.
    Best(Expr),
}

/// How a section's rows are filed, so that a search visits only those that can pass.
#[derive(Debug)]
pub struct Index {
    /// The formulas of a row that searches compare for equality.
    pub keys: Vec<Expr>,
    /// The formula of a row that searches look for inside a text.
    pub part: Option<Expr>,
}
