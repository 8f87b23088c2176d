//! Finds a word that may be a mistyped "natural", "even", "odd", "hit" or "miss".

use super::lexicon::Lexicon;
use super::token::{Token, meaning_at};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::plain::folded;
use crate::trigger::tag::{Flag, Tag};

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
            Effect if before == Natural => true,
            // Whatever "natural even at or miss" is like, only a hit can stand there.
            With | To | Of if matches!((before, next, two_after), (Even | Odd, Or, Miss)) => return Some((index, Hit)),
            // A slip can make another word, as in "natural even it or miss". Nothing follows that it could lead to.
            It | Filler | By | Effect => is_of_the_roll(before) && (next.is_mark() || next == Or || next.is_guard()),
            Or => before == Natural && !is_of_the_roll(two_before) && two_before != OrLess,
            _ => false,
        };
        let word = is_out_of_place.then(|| folded(&text[token.bytes.clone()]))?;
        Some((index, lexicon.keyword_near(&word)?))
    })
}

/// Whether a mistyped word stands so close to a keyword that the text is a condition, though it can't be read as
/// written: "Odd mis", but not "Critical mass".
pub fn is_plain(tokens: &[Token], index: usize) -> bool {
    let is_keyword = |word: Meaning| word.is_value() || matches!(word, Natural | Hit | Miss | OrMore);
    [index.wrapping_sub(1), index + 1].into_iter().any(|neighbour| is_keyword(meaning_at(tokens, neighbour)))
}

/// The reading that never fires on a guess, from those with the word left unread and with it mended.
pub fn cautious(unmended: Option<&Tag>, mended: &Tag) -> Tag {
    let alternatives =
        |tag: &Tag| tag.alternatives.iter().map(|terms| Tag { alternatives: vec![terms.clone()] }).collect::<Vec<_>>();
    let unmended = unmended.map(alternatives).unwrap_or_default();
    if let [only] = &unmended[..] {
        return only.clone();
    }
    // The word may reach over an "or": "even it or miss" must not fire on an odd miss.
    let guessed = |one: Tag| if unmended.contains(&one) { one } else { one.and(&Flag::Unknown.into()) };
    let unsure = unmended.iter().filter(|one| one.is_unsure()).cloned();
    alternatives(mended).into_iter().map(guessed).chain(unsure).fold(Tag::never(), |all, one| all.or(&one))
}
