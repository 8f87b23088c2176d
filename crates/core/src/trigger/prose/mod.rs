//! Reads a trigger's words into the same tree as a tag. No stage but `lexicon` knows any language.
//!
//! 1. `plain` undoes case, accents and entities, and `lexer` cuts the result into pieces.
//! 2. `lexicon` gives each word or idiom a [`Meaning`], in the language that knows the most of them.
//! 3. `context` settles the words that depend on their neighbours, and drops notes on use.
//! 4. `quantity` parses numbers, ranges and comparisons.
//! 5. `clause` decides what each word is about, where the condition ends, and whether there is one.
//! 6. `combine` works out how far each "or", "if" and "otherwise" reaches.

mod clause;
mod combine;
mod context;
mod lexer;
mod lexicon;
mod part;

mod quantity;

use std::ops::Range;

use super::language::Meaning;
use super::plain::Plain;
use super::tag::Flag;
use super::{Locale, Tag};

/// How much of a text is read, markup included. What follows a row's label is its effect anyway.
const MAX_PROSE_BYTES: usize = 8192;

/// How many words, numbers and marks are read.
const MAX_PROSE_WORDS: usize = 128;

#[derive(Default)]
pub struct Prose {
    /// Best first; none if the text is no condition on this roll.
    pub readings: Vec<Tag>,
    /// The stretches of the text that became `??`.
    pub unread: Vec<String>,
}

/// A word, idiom, quantity or mark, and the bytes of the text that it stands for.
#[derive(Clone)]
struct Token {
    meaning: Meaning,
    bytes: Range<usize>,
}

/// The meaning at `index`, where an index that is out of range on either side is the text's edge.
fn meaning_at(tokens: &[Token], index: usize) -> Meaning {
    tokens.get(index).map_or(Meaning::Edge, |token| token.meaning)
}

pub fn read(text: &str, locale: Locale) -> Prose {
    let plain = Plain::new(text, MAX_PROSE_BYTES);
    let mut pieces = lexer::pieces(&plain, MAX_PROSE_WORDS + 1);
    let is_cut = pieces.len() > MAX_PROSE_WORDS || text.len() > MAX_PROSE_BYTES;
    pieces.truncate(MAX_PROSE_WORDS);

    let tokens = quantity::parse(context::settle(lexicon::look_up(&pieces, locale)));
    let Some(condition) = clause::read(text, &tokens) else { return Prose::default() };
    // A condition that runs past the limit may go on with anything.
    let readings =
        if is_cut && !condition.has_ended { vec![Flag::Unknown.into()] } else { combine::readings(&condition.items) };
    let is_unsure = readings[0].terms().any(|term| term.flag == Flag::Unknown);
    let unread =
        condition.unread.into_iter().filter(|_| is_unsure).filter_map(|bytes| text.get(bytes)).map(String::from);
    Prose { unread: unread.collect(), readings }
}
