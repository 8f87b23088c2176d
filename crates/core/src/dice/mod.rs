//! Dice notation in three dialects.
//!
//! A [`Formula`] is read in three steps: `source` pastes data in, `parse` builds the one syntax tree
//! of all dialects, and variables are looked up. `evaluate` then rolls that tree into a [`RollResult`].
//! What differs between dialects is data, in `dialect`.

#[macro_use]
mod named_enum;

pub mod codes;
pub(crate) mod dialect;
pub(crate) mod evaluate;
mod formula;
pub(crate) mod function;
pub mod limits;
pub(crate) mod number;
pub(crate) mod operator;
mod options;
mod parse;
mod random;
mod render;
mod result;
pub(crate) mod shape;
mod source;
mod table;
pub(crate) mod tree;
mod write;

pub use bumpalo::Bump;

pub use self::dialect::Dialect;
pub use self::formula::Formula;
pub use self::limits::Limits;
pub use self::named_enum::Named;
pub use self::operator::{BinaryOperator, Comparator, Comparison};
pub use self::options::{Context, Lookup, OnMissingVariable, Options, Value};
pub use self::random::{Dice, Faces, Generator, HostDice, Script};
pub use self::render::{Format, render};
pub use self::result::*;
pub use self::source::{Choice, Query, VariableReference};
pub use self::table::*;
pub use self::write::{CriticalOptions, CriticalRule};
