//! Settles the words whose meaning depends on their neighbours, and drops those that say nothing.

use std::ops::Range;

use super::{Token, meaning_at};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::{ABOVE, BELOW, EQUAL};

/// How far "once" may stand from its "battle", as in "once per target per battle".
const LONGEST_NOTE: usize = 5;

pub fn settle(mut tokens: Vec<Token>) -> Vec<Token> {
    for rule in [abbreviation, note_on_use, article, small_word, mark] {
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

/// The full stops of "vs.", "nat. 20", "esc. die" and "crit. hit" end no sentence.
fn abbreviation(tokens: &mut [Token], index: usize) {
    let length = match around(tokens, index) {
        [_, Against, Period, ..] => 1,
        [Or | Numbers(..) | OrMore, ..] => 0,
        [_, Natural | Escalation | Compare(_), Period, after, ..] if after.is_value() || after == Roll => 1,
        [_, Crit, Period, Hit, ..] => 2,
        _ => 0,
    };
    tokens[index..index + length].iter_mut().for_each(|token| token.meaning = Filler);
}

/// "At most twice per battle", "1/day" and "each turn" limit use, and are no condition on the roll.
fn note_on_use(tokens: &mut [Token], index: usize) {
    let (words, meaning) = match around(tokens, index) {
        [_, _, Times, ..] => count_of_times(tokens, index),
        [_, before, Numbers(..), Or, Duration, _] if before != Natural => (index..index + 3, Filler),
        [_, before, Numbers(..), Duration, ..] if before.is_mark() => (index..index + 2, Filler),
        // "In round 3" and "in one turn" are conditions.
        [_, _, Duration, Numbers(..), ..] | [_, With, Numbers(..), Duration, ..] => (index..index + 1, Detail),
        [_, _, Any | With, Duration, ..] | [_, _, Duration, ..] => (index..index + 1, Filler),
        _ => return,
    };
    tokens[words].iter_mut().for_each(|token| token.meaning = meaning);
}

/// The words that belong to the "times" at `index`, and whether they are a note or, as in "hit twice in
/// one turn", a condition.
fn count_of_times(tokens: &[Token], index: usize) -> (Range<usize>, Meaning) {
    let [two_before, before, _, next, ..] = around(tokens, index);
    let is_roll = matches!(two_before, Natural | Roll | OrLess | Or | To);
    let mut start = index - usize::from(matches!(before, Numbers(..)) && !is_roll);
    start -= usize::from(matches!(meaning_at(tokens, start.wrapping_sub(1)), Compare(_) | UpTo));
    let opener = meaning_at(tokens, start.wrapping_sub(1));

    let mut following = tokens[index..].iter().take(LONGEST_NOTE).take_while(|token| !token.meaning.is_mark());
    match following.position(|token| token.meaning == Duration) {
        Some(length) if !(opener.is_result() && next == With) => {
            let end = index + length + 1;
            let has_maximum = matches!(meaning_at(tokens, end), Compare(_)) && meaning_at(tokens, end + 1).is_mark();
            (start..end + usize::from(has_maximum), Filler)
        }
        None if opener.is_mark() => (start..index + 1, Filler),
        _ => (start..index + 1, Detail),
    }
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
        // An "è" that was typed without its accent.
        [_, Escalation | Roll | Not, And, Numbers(..) | Even | Odd | Compare(_), ..]
        | [Roll, Natural, And, Compare(_), ..]
        | [_, Target, And, Condition(_), ..] => Filler,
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
