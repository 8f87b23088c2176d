//! What bounds the time, memory and stack that a ruleset and a character can take.

pub use crate::formula::limits::{MAX_DERIVED_TEXT_BYTES, MAX_NESTING, MAX_NUMERAL_BYTES};

/// The length of a ruleset's text, in bytes.
pub const MAX_RULESET_BYTES: usize = 1_000_000;

/// How deep a formula's operations may be, counting those in the functions that it calls.
pub const MAX_FORMULA_DEPTH: usize = 256;

/// The operations in all of a ruleset's formulas, counting a function's at each call.
pub const MAX_OPERATIONS: usize = 1_000_000;

/// The length of a label, or of a section's name, in bytes.
pub const MAX_LABEL_BYTES: usize = 256;

/// The steps that one call may take: about one for each operation, and one for every four bytes of text that it handles.
pub const MAX_WORK: u64 = 25_000_000;

/// The bytes that a sheet may hold, with what one call hands to its host.
pub const MAX_MEMORY: u64 = 200_000_000;

/// Each byte of the names and values that a sheet was given allows this many more bytes, and a quarter as many steps.
pub const ALLOWANCE_PER_BYTE: u64 = 32;

/// The most that the allowance comes to.
pub const MAX_ALLOWANCE: u64 = 1_000_000_000;

/// An explanation leaves out what is deeper than this.
pub const MAX_EXPLANATION_DEPTH: usize = 200;

/// The rows that importing a file may make, beside one for every [`BYTES_PER_IMPORTED_ROW`] of it.
pub const MAX_IMPORTED_ROWS: usize = 20_000;

/// See [`MAX_IMPORTED_ROWS`].
pub const BYTES_PER_IMPORTED_ROW: usize = 250;

/// The bytes of names and values that importing a file may make, beside twice its own.
pub const MAX_IMPORTED_BYTES: usize = 4_000_000;

/// A count of a character's attributes and operations, which nothing is held to.
#[deprecated = "`MAX_WORK` and `MAX_MEMORY` bound a sheet"]
pub const MAX_SHEET_SIZE: usize = 20_000_000;
