//! Stretches that say nothing about the roll: headings and notes on use.

use std::ops::Range;

use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::Stat;
use crate::trigger::prose::token::{Token, around, meaning_at, meanings};

/// How far "once" may stand from its "battle", as in "once per target per battle".
const LONGEST_NOTE: usize = 5;

/// A higher number before a colon is a roll, and no item of a list.
const LONGEST_LIST: u16 = 12;

/// "[Special, once per battle]" at the start is a heading, and so is the "2:" of "2: Natural even hit".
pub fn heading(tokens: &mut [Token], index: usize) {
    if tokens[..index].iter().any(|token| token.meaning != Filler) {
        return;
    }
    let starts_label = |word: Meaning| word.is_result() || matches!(word, Even | Odd | Any | With | If);
    let length = match around(tokens, index) {
        [_, _, Bracket | Aside, ..] => bracketed_heading(&meanings(&tokens[index + 1..])).map_or(0, |words| words + 2),
        [_, _, Numbers(1..=LONGEST_LIST, _), Colon | Dash | OrLess, Natural, next] if next.is_value() => 2,
        [_, _, Numbers(1..=LONGEST_LIST, _), Colon | Dash, next, _] if starts_label(next) => 2,
        _ => 0,
    };
    tokens[index..index + length].iter_mut().for_each(|token| token.meaning = Filler);
}

/// How many words stand before the closing bracket, if they are no condition and more follows.
fn bracketed_heading(words: &[Meaning]) -> Option<usize> {
    let (inside, rest) = words.split_at(words.iter().position(|word| matches!(word, Bracket | AsideEnd))?);
    let has_count = inside.contains(&Duration) || inside.contains(&Score(Stat::Level));
    let says_nothing = |word: &Meaning| match word {
        Numbers(..) | Or | With | Any | Compare(_) | Duration | Score(Stat::Level) => has_count,
        _ => matches!(word, Unknown | Effect | Attack | Times | One | Of | OfOrBy | By | Comma | And),
    };
    let is_heading = inside.iter().all(says_nothing) || is_title(inside) && opens_label(&rest[1..]);
    (rest.len() > 1 && is_heading).then_some(inside.len())
}

/// Whether words name something, whatever keyword is among them: "Recharge 16+", "Attack 2", "Miss effect".
fn is_title(words: &[Meaning]) -> bool {
    let is_plain = |word: &Meaning| matches!(word, Unknown | Effect | Unit | Other | OtherRoll | Attack);
    match words {
        [OtherRoll, Numbers(..), ..] | [Unknown | Attack, Numbers(..)] | [Hit | Miss | Crit, Effect] => true,
        _ => words.iter().all(is_plain),
    }
}

/// Whether words start as a row's label does.
fn opens_label(words: &[Meaning]) -> bool {
    match words {
        [Natural, next, ..] if next.is_value() || *next == Roll => true,
        [Numbers(..), Natural, ..] | [Numbers(..), OrMore, Natural, ..] | [Roll, Natural, ..] => true,
        [first, ..] => first.is_result() || matches!(first, Even | Odd | Any),
        [] => false,
    }
}

/// "At most twice per battle", "1/day" and "each turn" limit use, and are no condition on the roll.
pub fn note_on_use(tokens: &mut [Token], index: usize) {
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
