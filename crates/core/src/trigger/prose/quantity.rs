//! Parses numbers, ranges and comparisons into single tokens. All other tokens pass through.
//!
//! ```text
//! comparison = Compare { [ Or ] Compare }              "equal to or lower than"
//! bound      = "+" | "-" | [ Or | And ] Compare        "or higher", unless something to compare with follows
//! quantity   = Between number ( And | To ) number
//!            | [ comparison ] number [ To number ] [ bound ]
//!            | Multiple number
//! versus     = comparison Escalation | Escalation comparison Roll | Escalation bound
//! ```

use chumsky::prelude::*;

use super::Token;
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::{ABOVE, BELOW, EQUAL, NO_LIMIT};

/// Every rule has this one type, which keeps the compiled grammar small.
type Rule<'t> = Boxed<'t, 't, &'t [Meaning], Meaning>;

#[inline(never)]
fn one<'t>(accepts: fn(&Meaning) -> bool) -> Rule<'t> {
    any().filter(accepts).boxed()
}

#[inline(never)]
fn pair<'t>(first: &Rule<'t>, second: &Rule<'t>, join: fn(Meaning, Meaning) -> Meaning) -> Rule<'t> {
    first.clone().then(second.clone()).map(move |(first, second)| join(first, second)).boxed()
}

/// Gives `Filler` where `rule` doesn't match.
#[inline(never)]
fn maybe<'t>(rule: &Rule<'t>) -> Rule<'t> {
    rule.clone().or_not().map(|found| found.unwrap_or(Filler)).boxed()
}

#[inline(never)]
fn not_before<'t>(rule: &Rule<'t>, next: &Rule<'t>) -> Rule<'t> {
    rule.clone().then_ignore(next.clone().not()).boxed()
}

#[inline(never)]
fn first_of<'t>(rules: &[&Rule<'t>]) -> Rule<'t> {
    choice(rules.iter().map(|&rule| rule.clone()).collect::<Vec<_>>()).boxed()
}

fn grammar<'t>() -> Rule<'t> {
    let (first, second) = (|first, _| first, |_, second| second);
    let number = one(|word| matches!(word, Numbers(..)));
    let sign = one(|word| matches!(word, Compare(_)));
    let escalation = one(|word| *word == Escalation);
    let roll = one(|word| matches!(word, Natural | Roll));
    let natural = maybe(&one(|word| *word == Natural));
    let joint = one(|word| matches!(word, Or | And));

    let another_sign = pair(&maybe(&one(|word| *word == Or)), &sign, second);
    let comparison = pair(&sign, &maybe(&another_sign), |first, second| Compare(bits(first) | bits(second)));
    let operand = first_of(&[&pair(&natural, &number, second), &escalation]);
    let worded_bound = not_before(&pair(&maybe(&joint), &sign, second), &operand);
    let bound = first_of(&[&one(|word| matches!(word, OrMore | OrLess)), &worded_bound]);

    let upper = pair(&natural, &number, second);
    let range = pair(&number, &pair(&pair(&natural, &one(|word| *word == To), first), &upper, second), range_of);
    let pair_of_numbers = pair(&number, &pair(&joint, &upper, second), range_of);
    let between = pair(&one(|word| *word == Between), &first_of(&[&range, &pair_of_numbers]), second);
    let bounded = pair(&number, &pair(&natural, &bound, second), |number, bound| compared(bits(bound) | EQUAL, number));
    let numbers = first_of(&[&range, &bounded, &number]);
    let with_comparison =
        pair(&comparison, &pair(&natural, &numbers, second), |sign, numbers| compared(bits(sign), numbers));
    let multiples = pair(&one(|word| *word == Multiple), &number, |_, number| match number {
        Numbers(step @ 1..=20, _) => Multiples(step),
        _ => Detail,
    });

    let versus = first_of(&[
        &pair(&comparison, &pair(&maybe(&roll), &escalation, second), |sign, _| Versus(bits(sign))),
        &pair(&escalation, &pair(&comparison, &not_before(&roll, &number), first), |_, sign| {
            Versus(mirrored(bits(sign)))
        }),
        &pair(&escalation, &not_before(&pair(&joint, &sign, second), &number), |_, sign| Versus(bits(sign) | EQUAL)),
    ]);
    let other = one(|word| !starts_quantity(word));
    first_of(&[&other, &numbers, &between, &with_comparison, &multiples, &versus, &comparison, &one(|_| true)])
}

fn starts_quantity(word: &Meaning) -> bool {
    matches!(word, Numbers(..) | Compare(_) | Between | Multiple | Escalation)
}

fn bits(sign: Meaning) -> u8 {
    match sign {
        Compare(bits) => bits,
        OrMore => ABOVE,
        OrLess => BELOW,
        _ => 0,
    }
}

/// The same comparison with its sides swapped.
fn mirrored(bits: u8) -> u8 {
    bits & EQUAL | if bits & ABOVE != 0 { BELOW } else { 0 } | if bits & BELOW != 0 { ABOVE } else { 0 }
}

fn range_of(from: Meaning, to: Meaning) -> Meaning {
    match (from, to) {
        (Numbers(from, _), Numbers(to, _)) => Numbers(from.min(to), from.max(to)),
        _ => Detail,
    }
}

fn compared(bits: u8, numbers: Meaning) -> Meaning {
    let strict = u8::from(bits & EQUAL == 0);
    match (bits & !EQUAL, numbers) {
        (ABOVE, Numbers(low, high)) if low == high => Numbers(low + strict, NO_LIMIT),
        (BELOW, Numbers(low, high)) if low == high => Numbers(0, high.saturating_sub(strict)),
        (0 | ABOVE | BELOW, _) => numbers,
        _ => Detail,
    }
}

pub fn parse(tokens: Vec<Token>) -> Vec<Token> {
    if !tokens.iter().any(|token| starts_quantity(&token.meaning)) {
        return tokens;
    }
    let meanings: Vec<Meaning> = tokens.iter().map(|token| token.meaning).collect();
    let phrase = grammar().map_with(|meaning, extra| (meaning, extra.span()));
    let phrases: Vec<(Meaning, SimpleSpan)> =
        phrase.repeated().collect().parse(&meanings).into_output().unwrap_or_default();

    let mut parsed = Vec::with_capacity(tokens.len());
    for (meaning, span) in phrases {
        let words = &tokens[span.into_range()];
        let bytes = words[0].bytes.start..words[words.len() - 1].bytes.end;
        // A "natural" from inside a quantity still says which die it is about.
        if words.len() > 1 && words.iter().any(|word| word.meaning == Natural) {
            parsed.push(Token { meaning: Natural, bytes: bytes.clone() });
        }
        parsed.push(Token { meaning, bytes });
    }
    parsed
}
