//! Finds a word that may be a mistyped "even", "odd", "hit" or "miss".

use super::lexicon::Lexicon;
use super::token::{Token, meaning_at};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::plain::folded;

/// The index of the first such word that stands where a keyword would, and what it would then mean.
pub fn suspect(text: &str, tokens: &[Token], lexicon: &Lexicon) -> Option<(usize, Meaning)> {
    let is_of_the_roll = |word: Meaning| word.is_value() || word.is_result() || matches!(word, Natural | OrMore);
    tokens.iter().enumerate().find_map(|(index, token)| {
        let [two_before, before, next, two_after] =
            [-2, -1, 1, 2].map(|offset| meaning_at(tokens, index.wrapping_add_signed(offset)));
        let is_out_of_place = match token.meaning {
            Unknown => {
                is_of_the_roll(before)
                    || is_of_the_roll(next)
                    || before == Or && is_of_the_roll(two_before)
                    || next == Or && is_of_the_roll(two_after)
            }
            // A slip can make another word, as in "natural even it or miss". Nothing follows that it could lead to.
            It | Filler | By | Effect => is_of_the_roll(before) && (next.is_mark() || next == Or || next.is_guard()),
            _ => false,
        };
        let word = is_out_of_place.then(|| folded(&text[token.bytes.clone()]))?;
        Some((index, lexicon.keyword_near(&word)?))
    })
}
