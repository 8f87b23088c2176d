//! What bounds the stack and the memory that a formula can take.

/// How many brackets, `if`s and `match`es may be open at once.
pub const MAX_NESTING: usize = 64;

/// A text that a formula works out is cut to this many bytes.
pub const MAX_DERIVED_TEXT_BYTES: usize = 4096;

/// A longer text than this, in bytes, is not read as a number.
pub const MAX_NUMERAL_BYTES: usize = 1024;
