//! Settles the words whose meaning depends on their neighbours, and drops those that say nothing.

use std::ops::Range;

use super::token::{Token, meaning_at};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::Stat;
use crate::trigger::tag::{AT_LEAST, AT_MOST, EQUAL, Relation};

/// How far "once" may stand from its "battle", as in "once per target per battle".
const LONGEST_NOTE: usize = 5;

/// A higher number before a colon is a roll, and no item of a list.
const LONGEST_LIST: u16 = 12;

/// Where one word is both "of" and "by", a higher number after it is the roll.
const LARGEST_LIKELY_MARGIN: u16 = 10;

pub fn settle(mut tokens: Vec<Token>) -> Vec<Token> {
    for rule in [heading, helper_word, abbreviation, note_on_use, article, incoming, of_or_by, small_word, mark] {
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

/// "[Special, once per battle]" at the start is a heading, and the "2:" of "2: Natural even hit" a list's number.
fn heading(tokens: &mut [Token], index: usize) {
    if tokens[..index].iter().any(|token| token.meaning != Filler) {
        return;
    }
    let length = match around(tokens, index) {
        [_, _, Bracket | Aside, ..] => {
            let inside = tokens[index + 1..].iter().map(|token| token.meaning);
            let inside: Vec<_> = inside.take_while(|word| !matches!(word, Bracket | AsideEnd)).collect();
            let says_nothing = |word: &Meaning| match word {
                Numbers(..) | Or | With | Any | Compare(_) => {
                    inside.contains(&Duration) || inside.contains(&Score(Stat::Level))
                }
                Score(stat) => *stat == Stat::Level,
                _ => {
                    matches!(word, Unknown | Effect | Attack | Times | Duration | One | Of | OfOrBy | By | Comma | And)
                }
            };
            if inside.iter().all(says_nothing) && index + inside.len() + 2 < tokens.len() {
                inside.len() + 2
            } else {
                0
            }
        }
        [_, _, Numbers(1..=LONGEST_LIST, _), Colon | Dash | OrLess, Natural, next] if next.is_value() => 2,
        [_, _, Numbers(1..=LONGEST_LIST, _), Colon | Dash, next, _]
            if next.is_result() || matches!(next, Even | Odd | Any | With | If) =>
        {
            2
        }
        _ => 0,
    };
    tokens[index..index + length].iter_mut().for_each(|token| token.meaning = Filler);
}

/// Words that have done their work, or that matter only before a stat.
fn helper_word(tokens: &mut [Token], index: usize) {
    tokens[index].meaning = match around(tokens, index) {
        [_, _, Your, Score(_), ..] | [_, _, Your, Roll, Of | OfOrBy, Score(_)] => return,
        [_, _, Bracket | Your, ..] => Filler,
        [_, _, AsideEnd, ..] => Comma,
        _ => return,
    };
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
        [_, Edge | With | Of | OfOrBy | Roll | One | Filler, One, Natural, after, _] if after.is_mark() => {
            let has_value = tokens[..index].iter().any(|token| token.meaning.is_value());
            if has_value { Filler } else { Meaning::number(1) }
        }
        [_, Natural, One, after, ..] if after.is_mark() => Meaning::number(1),
        [_, _, One, ..] => Filler,
        _ => return,
    };
}

/// In "an attack that would miss you" and "hit by an attack", the attack is another's.
fn incoming(tokens: &mut [Token], index: usize) {
    let (before, rest) = tokens.split_at(index);
    let has_before = |words: &[Meaning]| before.iter().any(|token| words.contains(&token.meaning));
    let is_incoming = match around(tokens, index) {
        [_, _, Hit | Miss | Crit, You, next, _] => {
            // Not so in "if the attack hits you gain 5 hp".
            let goes_on = next.is_mark() || next.is_guard() || matches!(next, Or | And | By);
            goes_on && has_before(&[Attack, That]) && !has_before(&[You])
        }
        [_, _, Hit | Miss | Crit, By, ..] => {
            let agent = rest[2..].iter().map(|token| token.meaning).find(|word| !matches!(word, Detail | Any | Filler));
            matches!(agent, Some(Attack | Enemy)) && !has_before(&[Target, It])
        }
        _ => false,
    };
    if is_incoming {
        tokens[index].meaning = Incoming;
    }
}

/// "Miss by 5" is a margin, but "a hit of 17+" and "de 1 à 5 naturel" are the roll.
fn of_or_by(tokens: &mut [Token], index: usize) {
    let [_, before, word @ (By | OfOrBy), ..] = around(tokens, index) else { return };
    let is_of_a_number = |word: &Meaning| matches!(word, Numbers(..) | Compare(_) | To | UpTo | Or | OrMore | OrLess);
    let following = || tokens[index + 1..].iter().map(|token| token.meaning);
    let quantity: Vec<_> = following().take_while(is_of_a_number).collect();
    let number = quantity.iter().find_map(|word| if let Numbers(number, _) = word { Some(*number) } else { None });
    let is_roll = following().nth(quantity.len()) == Some(Natural) || before == Multiple;
    let is_or_more = quantity.iter().any(|word| matches!(word, OrMore | Compare(Relation { above: true, .. })));
    tokens[index].meaning = match (word, before, number.filter(|_| !is_roll)) {
        (By, _, Some(_)) => By,
        (_, Hit | Miss | Defense, Some(..=LARGEST_LIKELY_MARGIN)) => {
            if is_or_more {
                By
            } else {
                Detail
            }
        }
        _ => Filler,
    };
}

fn small_word(tokens: &mut [Token], index: usize) {
    tokens[index].meaning = match around(tokens, index) {
        [_, Numbers(..), To | UpTo, Numbers(..), ..]
        | [_, Numbers(..), To | UpTo, Natural, Numbers(..), _]
        | [Numbers(..), Natural, To | UpTo, Numbers(..), ..] => To,
        [_, _, UpTo, Numbers(..) | Natural | Escalation | Score(_) | Your, ..] => Compare(AT_MOST),
        [_, _, Of | To, ..] | [_, Compare(_), That, ..] => Filler,
        // "Pari a 13" is "equal to 13".
        [_, _, Even, To, Numbers(..) | Escalation | Roll | Score(_) | Your, _] => Compare(EQUAL),
        // An "è" that was typed without its accent.
        [_, Escalation | Roll | Total | Not, And, Numbers(..) | Even | Odd | Compare(_), ..]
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
        [_, Numbers(low, _), OrLess | Dash, Numbers(high, _), after, _]
            if low < high && !matches!(after, Unit | Score(Stat::Level)) =>
        {
            To
        }
        [_, Numbers(..), Dash, Edge, ..] => OrLess,
        [_, _, OrLess, Unknown | Target | You | Effect | Amount | Numbers(..), ..] => Dash,
        [_, Numbers(..) | Escalation, OrMore, ..] | [Numbers(..), Natural, OrMore, ..] => return,
        [Hit, Natural, OrMore, Numbers(..), Against, _] => Amount,
        [_, Natural, OrMore, Numbers(..), ..] | [_, _, OrMore, Numbers(..), Natural, _] => Compare(AT_LEAST),
        [_, _, OrMore, Numbers(..), ..] => Amount,
        [_, _, OrMore, ..] => And,
        _ => return,
    };
}
