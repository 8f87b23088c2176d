//! Settles the words whose meaning depends on their neighbours, and drops those that say nothing.

mod notes;
mod words;

use self::notes::{heading, note_on_use};
use self::words::{abbreviation, article, bracket, imposed, incoming, mark, of_or_by, possessive, small_word};
use super::token::Token;
use crate::trigger::language::Meaning::Filler;

pub fn settle(mut tokens: Vec<Token>) -> Vec<Token> {
    for rule in [
        heading,
        bracket,
        possessive,
        abbreviation,
        note_on_use,
        article,
        incoming,
        of_or_by,
        small_word,
        imposed,
        mark,
    ] {
        tokens.retain(|token| token.meaning != Filler);
        for index in 0..tokens.len() {
            rule(&mut tokens, index);
        }
    }
    tokens.retain(|token| token.meaning != Filler);
    tokens
}
