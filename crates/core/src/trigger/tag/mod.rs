//! The tree that both tags and prose are read into, and its canonical text.

mod flag;
mod grammar;
mod judge;
mod lexer;
mod logic;
mod number;
mod parse;
mod term;

pub(super) use flag::{Figure, Flag};
pub use judge::TriggerOutcome;
pub(super) use number::{ABOVE, AT_LEAST, AT_MOST, BELOW, EQUAL, Interval, Relation};
pub(super) use parse::{MAX_TAG_BYTES, parse_at, too_long};
pub use term::Tag;
pub(super) use term::Term;
