//! Settles the words whose meaning depends on their neighbours, and drops those that say nothing.

use super::{Token, meaning_at};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::{ABOVE, BELOW, EQUAL};

/// How far "once" may stand from its "battle", as in "once per target per battle".
const LONGEST_NOTE: usize = 5;

pub fn settle(mut tokens: Vec<Token>) -> Vec<Token> {
    for rule in [note_on_use, article, small_word, mark] {
        tokens.retain(|token| token.meaning != Filler);
        for index in 0..tokens.len() {
            rule(&mut tokens, index);
        }
    }
    tokens.retain(|token| token.meaning != Filler);
    tokens
}

/// The meanings from two before `index` to three after it.
fn around(tokens: &[Token], index: usize) -> [Meaning; 6] {
    std::array::from_fn(|offset| meaning_at(tokens, (index + offset).wrapping_sub(2)))
}

/// "At most twice per battle", "1/day" and "each turn" limit use, and are no condition on the roll.
fn note_on_use(tokens: &mut [Token], index: usize) {
    let (first, last) = match around(tokens, index) {
        [two_before, before, Times, ..] => {
            let is_count = matches!(before, Numbers(..)) && two_before != Natural;
            let mut first = index - usize::from(is_count);
            first -= usize::from(matches!(meaning_at(tokens, first.wrapping_sub(1)), Compare(_) | UpTo));
            let mut following = tokens[index..].iter().take(LONGEST_NOTE).take_while(|token| !token.meaning.is_mark());
            match following.position(|token| token.meaning == Duration) {
                // "Hit twice in one turn" is no note.
                Some(length)
                    if !(meaning_at(tokens, first.wrapping_sub(1)).is_result()
                        && meaning_at(tokens, index + 1) == With) =>
                {
                    let last = index + length;
                    (
                        first,
                        last + usize::from(
                            matches!(around(tokens, last), [_, _, _, Compare(_), end, _] if end.is_mark()),
                        ),
                    )
                }
                None if meaning_at(tokens, first.wrapping_sub(1)).is_mark() => (first, index),
                _ => return tokens[first..=index].iter_mut().for_each(|token| token.meaning = Detail),
            }
        }
        [_, before, Numbers(..), Or, Duration, _] if before != Natural => (index, index + 2),
        [_, before, Numbers(..), Duration, ..] if before.is_mark() => (index, index + 1),
        [_, _, Duration, Numbers(..), ..] | [_, With, Numbers(..), Duration, ..] => {
            return tokens[index].meaning = Detail;
        }
        [_, _, Any | With, Duration, ..] | [_, _, Duration, ..] => (index, index),
        _ => return,
    };
    tokens[first..=last].iter_mut().for_each(|token| token.meaning = Filler);
}

/// In several languages "a" is also "one".
fn article(tokens: &mut [Token], index: usize) {
    tokens[index].meaning = match around(tokens, index) {
        [_, _, One, To | UpTo | Or | And | Comma, Numbers(..), _] => Meaning::number(1),
        [_, Edge | With | Of | Roll | One | Filler, One, Natural, after, _] if after.is_mark() => {
            let has_value = tokens[..index].iter().any(|token| token.meaning.is_value());
            if has_value { Filler } else { Meaning::number(1) }
        }
        [_, Natural, One, after, ..] if after.is_mark() => Meaning::number(1),
        [_, _, One, ..] => Filler,
        _ => return,
    };
}

fn small_word(tokens: &mut [Token], index: usize) {
    tokens[index].meaning = match around(tokens, index) {
        // "Miss by 5" is a margin, but "de 1 à 5 naturel" is the roll.
        [_, Hit | Miss, Of, Numbers(..) | Compare(_), ..]
            if !tokens[index..].iter().take(6).any(|token| token.meaning == Natural) =>
        {
            Detail
        }
        [_, Numbers(..), To | UpTo, Numbers(..), ..]
        | [_, Numbers(..), To | UpTo, Natural, Numbers(..), _]
        | [Numbers(..), Natural, To | UpTo, Numbers(..), ..] => To,
        [_, _, UpTo, Numbers(..) | Natural | Escalation, ..] => Compare(BELOW | EQUAL),
        [_, _, Of | To, ..] | [_, Compare(_), That, ..] => Filler,
        // "Pari a 13" is "equal to 13".
        [_, _, Even, To, Numbers(..) | Escalation | Roll, _] => Compare(EQUAL),
        [_, Crit, Period, Hit, ..] => {
            tokens[index + 1].meaning = Filler;
            Filler
        }
        // An "è" that was typed without its accent.
        [_, Escalation | Roll | Not, And, Numbers(..) | Even | Odd | Compare(_), ..]
        | [Roll, Natural, And, Compare(_), ..]
        | [_, Target, And, Condition(_), ..] => Filler,
        // The full stop of an abbreviation.
        [_, Against | Compare(_) | Escalation, Period, after, ..]
        | [_, Natural, Period, after @ (Numbers(..) | Even | Odd | Roll), ..]
            if !after.is_guard() && !matches!(meaning_at(tokens, index.wrapping_sub(2)), Or | Numbers(..) | OrMore) =>
        {
            Filler
        }
        // "If not," and "si no, 20 natural" are "otherwise".
        [_, before, If, Not, Comma, _] | [_, before @ (Semicolon | Period), If, Not, Natural | Numbers(..), _]
            if before != Edge =>
        {
            tokens[index + 1].meaning = Filler;
            Otherwise
        }
        // "16+, even on a miss" is no even miss.
        [_, Comma | Aside | Semicolon | OrMore | Numbers(..), Even, With | If, ..]
            if tokens[index..].iter().take(5).any(|token| matches!(token.meaning, Miss | Not)) =>
        {
            Regardless
        }
        _ => return,
    };
}

/// A dash is a range, "or less" or a pause. A plus is "or more", a bonus or "and".
fn mark(tokens: &mut [Token], index: usize) {
    tokens[index].meaning = match around(tokens, index) {
        [_, Numbers(low, _), OrLess | Dash, Numbers(high, _), after, _] if low < high && after != Unit => To,
        [_, Numbers(..), Dash, Edge, ..] => OrLess,
        [_, _, OrLess, Unknown | Target | You | Effect | Numbers(..), ..] => Dash,
        [_, Numbers(..) | Escalation, OrMore, ..] | [Numbers(..), Natural, OrMore, ..] => return,
        [_, Natural, OrMore, Numbers(..), ..] | [_, _, OrMore, Numbers(..), Natural, _] => Compare(ABOVE | EQUAL),
        [_, _, OrMore, Numbers(..), ..] => Effect,
        [_, _, OrMore, ..] => And,
        _ => return,
    };
}
