//! Parses numbers, ranges and comparisons into single tokens. All other tokens pass through.
//! Nothing here nests, and no rule takes more than a few words.
//!
//! ```text
//! comparison = Compare [ [ Or ] Compare ]              "equal to or lower than"
//! bound      = "+" | "-" | [ Or | And ] Compare        "or higher", unless something to compare with follows
//! numbers    = number [ To number | bound ]
//! quantity   = [ comparison ] numbers | Between number ( And | To ) number | Multiple number
//! yardstick  = Escalation | [ owner ] Score [ owner ]
//! versus     = comparison yardstick | yardstick comparison Roll | yardstick bound
//! ```

use chumsky::prelude::*;

use super::token::{Token, meanings};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::{NO_LIMIT, Stat, Yardstick};
use crate::trigger::tag::{AT_LEAST, AT_MOST, EQUAL, Relation};

pub fn parse(tokens: &[Token]) -> Vec<Token> {
    let words = meanings(tokens);
    let phrase = choice((quantity(), versus(), comparison().map(Compare), any().map(left_over)));
    let phrases = phrase.spanned().repeated().collect::<Vec<_>>().parse(&words).into_output().unwrap_or_default();

    let mut parsed = Vec::with_capacity(tokens.len());
    for phrase in phrases {
        let own = phrase.span.into_range();
        let bytes = tokens[own.start].bytes.start..tokens[own.end - 1].bytes.end;
        // A "natural" from inside a quantity still says which die it is about.
        if own.len() > 1 && words[own].contains(&Natural) {
            parsed.push(Token { meaning: Natural, bytes: bytes.clone() });
        }
        parsed.extend((phrase.inner != Filler).then_some(Token { meaning: phrase.inner, bytes }));
    }
    parsed
}

/// What a word means when it is part of no comparison.
fn left_over(word: Meaning) -> Meaning {
    match word {
        Score(Stat::Level) => Unit,
        Your => Filler,
        _ => word,
    }
}

fn quantity<'w>() -> impl Parser<'w, &'w [Meaning], Meaning> + Clone {
    let and_face = number().then_ignore(one_of([Or, And])).then(face());
    let multiples = |step| if (1..=20).contains(&step) { Multiples(step) } else { Detail };
    choice((
        numbers(),
        just(Between).ignore_then(from_to().or(and_face)).map(range),
        comparison().then_ignore(just(Natural).or_not()).then(numbers()).map(|(relation, of)| compared(relation, of)),
        just(Multiple).ignore_then(number()).map(multiples),
    ))
}

fn numbers<'w>() -> impl Parser<'w, &'w [Meaning], Meaning> + Clone {
    let comparand = face().ignored().or(yardstick().ignored());
    let bound = choice((
        select! { OrMore => AT_LEAST, OrLess => AT_MOST },
        one_of([Or, And]).or_not().ignore_then(sign()).then_ignore(comparand.not()).map(|sign| sign.or(EQUAL)),
    ));
    let bounded = number().then_ignore(just(Natural).or_not()).then(bound);
    choice((
        from_to().map(range),
        bounded.map(|(number, relation)| compared(relation, Meaning::number(number))),
        number().map(Meaning::number),
    ))
}

fn versus<'w>() -> impl Parser<'w, &'w [Meaning], Meaning> + Clone {
    let roll = one_of([Natural, Roll]);
    let mirrored = comparison().then_ignore(roll).map(Relation::mirrored);
    let bound = one_of([Or, And]).ignore_then(sign()).map(|sign| sign.or(EQUAL));
    choice((
        comparison().then_ignore(roll.or_not()).then(yardstick()).map(|(relation, with)| Versus(relation, with)),
        yardstick().then(mirrored.or(bound)).then_ignore(number().not()).map(|(with, relation)| Versus(relation, with)),
    ))
}

/// A stat is the target's, unless it is "yours".
fn yardstick<'w>() -> impl Parser<'w, &'w [Meaning], Yardstick> + Clone {
    let target = select! { Target | Enemy => false };
    let is_own = select! { Your | You => true }.or(target);
    // "The value of its Wisdom", "Wisdom score".
    let stat = select! { Score(stat) => stat }.padded_by(just(Roll).or_not());
    let stat = group((is_own.or_not(), stat, target.or_not()));
    just(Escalation).to(Yardstick::EscalationDie).or(stat.map(|(before, stat, after)| match before.or(after) {
        Some(true) => Yardstick::Own(stat),
        _ => Yardstick::Targets(stat),
    }))
}

fn comparison<'w>() -> impl Parser<'w, &'w [Meaning], Relation> + Clone {
    let second = just(Or).or_not().ignore_then(sign());
    sign().then(second.or_not()).map(|(first, second)| second.map_or(first, |second| first.or(second)))
}

fn from_to<'w>() -> impl Parser<'w, &'w [Meaning], (u16, u16)> + Clone {
    number().then_ignore(just(Natural).or_not()).then_ignore(just(To)).then(face())
}

fn face<'w>() -> impl Parser<'w, &'w [Meaning], u16> + Clone {
    just(Natural).or_not().ignore_then(number())
}

fn number<'w>() -> impl Parser<'w, &'w [Meaning], u16> + Clone {
    select! { Numbers(number, _) => number }
}

fn sign<'w>() -> impl Parser<'w, &'w [Meaning], Relation> + Clone {
    select! { Compare(relation) => relation }
}

fn range((one, other): (u16, u16)) -> Meaning {
    Numbers(one.min(other), one.max(other))
}

fn compared(relation: Relation, numbers: Meaning) -> Meaning {
    let strict = u16::from(!relation.equal);
    match (numbers, relation.above, relation.below) {
        (Numbers(low, high), true, false) if low == high => Numbers(low + strict, NO_LIMIT),
        (Numbers(low, high), false, true) if low == high => Numbers(0, high.saturating_sub(strict)),
        (_, true, true) => Detail,
        _ => numbers,
    }
}
