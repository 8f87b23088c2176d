//! What bounds the time, memory and stack that a check can take.

/// The length of a check's text, in bytes.
pub const MAX_CHECK_BYTES: usize = 100_000;

/// The operations in all of its formulas, counting a function's at each call.
pub const MAX_OPERATIONS: usize = 20_000;

/// How deep a formula may be, counting the functions that it calls and the names that are not yet worked out.
pub const MAX_DEPTH: usize = 200;

/// How far from its end a die may be, for `highest` and `lowest`.
pub const MAX_POSITION: usize = 100;

/// How many named dice a check may have.
pub const MAX_NAMED_DICE: usize = 100;

/// How many symbols one face may have.
pub const MAX_SYMBOLS_ON_FACE: usize = 20;

/// The length of the name of a die or a symbol, in bytes. A result repeats it for every die.
pub const MAX_SYMBOL_BYTES: usize = 64;

/// How many numbers the odds may hold at once.
pub const MAX_CELLS: usize = 16_000_000;
