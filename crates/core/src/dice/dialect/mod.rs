//! All that differs between dialects: one table of [`Rules`] each. No other code asks which
//! dialect it is reading.

mod foundry;
mod numbers;
mod roll20;
mod rules;
mod standard;
mod vocabulary;

pub use self::rules::{Dialect, OnMissingVariable};
pub(crate) use self::rules::{EXPLODES_TWICE, Head, Pasting, Rules, Spelling, Takes, Target};
pub use self::vocabulary::{Vocabulary, Word, vocabulary};

impl Dialect {
    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Dialect::Standard => &standard::RULES,
            Dialect::Foundry => &foundry::RULES,
            Dialect::Roll20 => &roll20::RULES,
        }
    }
}
