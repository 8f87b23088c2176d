//! What the stages of the reader hand on.

use std::ops::Range;

use crate::trigger::language::Meaning;

/// A word, idiom, quantity or mark, and the bytes of the text that it stands for.
#[derive(Clone, Debug)]
pub struct Token {
    pub meaning: Meaning,
    pub bytes: Range<usize>,
}

/// The meaning at `index`, where an index that is out of range on either side is the text's edge.
pub fn meaning_at(tokens: &[Token], index: usize) -> Meaning {
    tokens.get(index).map_or(Meaning::Edge, |token| token.meaning)
}

pub fn meanings(tokens: &[Token]) -> Vec<Meaning> {
    tokens.iter().map(|token| token.meaning).collect()
}

/// The meanings from two before `index` to three after it.
pub fn around(tokens: &[Token], index: usize) -> [Meaning; 6] {
    std::array::from_fn(|offset| meaning_at(tokens, (index + offset).wrapping_sub(2)))
}
