//! What bounds the time, memory and stack that a ruleset and a character can take.

pub use crate::formula::limits::{MAX_DERIVED_TEXT_BYTES, MAX_NESTING, MAX_NUMERAL_BYTES};

/// The length of a ruleset's text, in bytes.
pub const MAX_RULESET_BYTES: usize = 1_000_000;

/// How deep a formula's operations may be, counting those in the functions that it calls.
pub const MAX_FORMULA_DEPTH: usize = 256;

/// The operations in all of a ruleset's formulas, counting a function's at each call.
pub const MAX_OPERATIONS: usize = 1_000_000;

/// The size of a character: one for each attribute and each operation of its formulas, in every row.
pub const MAX_SHEET_SIZE: usize = 20_000_000;

/// An explanation leaves out what is deeper than this.
pub const MAX_EXPLANATION_DEPTH: usize = 200;
