//! Single words and marks that mean one thing here and another there.

use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::{Stat, Status};
use crate::trigger::prose::token::{Token, around};
use crate::trigger::tag::{AT_LEAST, AT_MOST, EQUAL, Relation};

/// Where one word is both "of" and "by", a higher number after it is the roll.
const LARGEST_LIKELY_MARGIN: u16 = 10;

/// Past a heading, square brackets mean nothing, and a closing parenthesis is a pause.
pub fn bracket(tokens: &mut [Token], index: usize) {
    tokens[index].meaning = match tokens[index].meaning {
        Bracket => Filler,
        AsideEnd => Comma,
        _ => return,
    };
}

/// "Your" matters only before a stat.
pub fn possessive(tokens: &mut [Token], index: usize) {
    tokens[index].meaning = match around(tokens, index) {
        [_, _, Your, Score(_), ..] | [_, _, Your, Roll, Of | OfOrBy, Score(_)] => return,
        [_, _, Your, ..] => Filler,
        _ => return,
    };
}

/// The full stops of "vs.", "nat. 20", "esc. die" and "crit. hit" end no sentence.
pub fn abbreviation(tokens: &mut [Token], index: usize) {
    let length = match around(tokens, index) {
        [_, Against, Period, ..] => 1,
        [Or | Numbers(..) | OrMore, ..] => 0,
        [_, Natural | Escalation | Compare(_), Period, after, ..] if after.is_value() || after == Roll => 1,
        [_, Crit, Period, Hit, ..] => 2,
        _ => 0,
    };
    tokens[index..index + length].iter_mut().for_each(|token| token.meaning = Filler);
}

/// In several languages "a" is also "one".
pub fn article(tokens: &mut [Token], index: usize) {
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
pub fn incoming(tokens: &mut [Token], index: usize) {
    let (before, rest) = tokens.split_at(index);
    let has_before = |words: &[Meaning]| before.iter().any(|token| words.contains(&token.meaning));
    let is_incoming = match around(tokens, index) {
        [_, _, Hit | Miss | Crit, You, next, _] => {
            // Not so in "se o ataque errar você pode recuar".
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

/// A condition that comes "on a natural 16+" is an effect, though another condition stands before it: "if the target
/// is staggered, it is dazed on a natural 16+".
pub fn imposed(tokens: &mut [Token], index: usize) {
    let [two_before, before, Condition(status), With, roll, _] = around(tokens, index) else { return };
    let is_predicate = match (two_before, before) {
        (Comma, It | Target | YouAre) | (Condition(_), Target) => true,
        (Condition(_), Comma) => tokens[0].meaning == If,
        (OrMore | Natural, And) => true,
        (_, And) => two_before.is_value(),
        _ => false,
    };
    let is_roll = matches!(roll, Natural | Roll) || roll.is_value() || roll.is_result();
    if is_predicate && is_roll && status != Status::Staggered {
        tokens[index].meaning = Effect;
    }
}

/// "Miss by 5" is a margin, but "a hit of 17+" and "de 1 à 5 naturel" are the roll.
pub fn of_or_by(tokens: &mut [Token], index: usize) {
    let [_, before, word @ (By | OfOrBy), ..] = around(tokens, index) else { return };
    let is_of_a_number = |word: &Meaning| matches!(word, Numbers(..) | Compare(_) | To | UpTo | Or | OrMore | OrLess);
    let following = || tokens[index + 1..].iter().map(|token| token.meaning);
    let quantity: Vec<_> = following().take_while(is_of_a_number).collect();
    let number = quantity.iter().find_map(|word| if let Numbers(number, _) = word { Some(*number) } else { None });
    let is_roll = following().nth(quantity.len()) == Some(Natural) || before == Multiple;
    let is_or_more = quantity.iter().any(|word| matches!(word, OrMore | Compare(Relation { above: true, .. })));
    tokens[index].meaning = match (word, before, number.filter(|_| !is_roll)) {
        (By, _, Some(_)) => By,
        (_, Hit | Miss | Defense, Some(..=LARGEST_LIKELY_MARGIN)) if is_or_more => By,
        (_, Hit | Miss | Defense, Some(..=LARGEST_LIKELY_MARGIN)) => Detail,
        _ => Filler,
    };
}

pub fn small_word(tokens: &mut [Token], index: usize) {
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
pub fn mark(tokens: &mut [Token], index: usize) {
    tokens[index].meaning = match around(tokens, index) {
        [_, Numbers(low, _), OrLess | Dash, Numbers(high, _), after, _]
            if low < high && !matches!(after, Unit | Score(Stat::Level)) =>
        {
            To
        }
        // A range that runs backwards may be mistyped: "19-2".
        [_, Numbers(..), OrLess, Numbers(..), Edge | Colon, _] => Detail,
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
