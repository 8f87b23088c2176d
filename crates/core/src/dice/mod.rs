//! Dice notation in three dialects.
//!
//! A [`Formula`] is read in three steps: `source` pastes data in, `parse` builds the one syntax tree
//! of all dialects, and variables are looked up. `evaluate` then rolls that tree into a [`RollResult`].
//! The rest work on a result: `render`, `subtotals`, `foundry` and `replay`. What differs between dialects is data, in `dialect`.

#[macro_use]
mod named_enum;

pub mod codes;
pub(crate) mod dialect;
pub(crate) mod evaluate;
mod formula;
mod foundry;
pub(crate) mod function;
mod hint;
mod inline;
mod inputs;
pub mod limits;
mod modifier;
pub(crate) mod operator;
mod options;
mod parse;
mod print;
mod random;
mod reads;
mod render;
mod repeats;
mod replay;
mod result;
pub(crate) mod shape;
mod source;
mod subtotals;
pub(crate) mod tree;
mod validate;
mod write;

pub use bumpalo::Bump;

pub use self::dialect::{Dialect, OnMissingVariable, Vocabulary, Word, vocabulary};
pub use self::evaluate::roll_repeated;
pub use self::formula::Formula;
pub use self::foundry::{FoundryFace, FoundryOptions, FoundryRoll, FoundryTerm, FoundryTermKind, to_foundry};
pub use self::inline::{InlineRoll, roll_inline};
pub use self::inputs::{Inputs, inputs};
pub use self::limits::Limits;
pub use self::modifier::{Bound, ExplodeVariant, SelectKind, Selector, SortOrder, TallyRule};
pub use self::named_enum::Named;
pub use self::operator::{BinaryOperator, Comparator, Comparison};
pub use self::options::{Context, Lookup, Options, Value};
pub use self::parse::{NotationToken, TokenKind, tokenize};
pub use self::random::{Cause, Dice, Faces, Generator, HostDice, Script};
pub use self::render::{Format, render};
pub use self::repeats::{Repeats, split_repeats};
pub use self::replay::{Replay, confirm_total, verify};
pub use self::result::*;
pub use self::source::{Choice, Query, VariableReference};
pub use self::subtotals::{Subtotal, subtotals};
pub use self::validate::validate;
pub use self::write::{CriticalOptions, CriticalRule};
