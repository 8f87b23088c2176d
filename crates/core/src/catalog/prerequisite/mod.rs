//! Prerequisites, in three-valued logic. What a snapshot can't answer is undecided, never guessed.

mod abilities;
mod counts;
mod items;
mod judge;
mod words;

pub use self::judge::{conditions, failures, passes_all, qualifies};
pub use self::words::in_words;
