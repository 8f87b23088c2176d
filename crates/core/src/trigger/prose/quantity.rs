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

use super::Token;
use crate::grammar::Rule::{self, All, AnyOf, Many, Maybe, Phrase};
use crate::grammar::{END, Grammar, Parse, PhraseKind, Roles};
use crate::trigger::language::Meaning::{self, *};
use crate::trigger::language::{ABOVE, BELOW, EQUAL, NO_LIMIT};

const NUMBER: Roles = 1;
const SIGN: Roles = 1 << 1;
/// A plus or a dash after a number.
const MARK: Roles = 1 << 2;
const ESCALATION: Roles = 1 << 3;
const NATURAL: Roles = 1 << 4;
const ROLL: Roles = 1 << 5;
const OR: Roles = 1 << 6;
const AND: Roles = 1 << 7;
const TO: Roles = 1 << 8;
const BETWEEN: Roles = 1 << 9;
const MULTIPLE: Roles = 1 << 10;
const OTHER: Roles = 1 << 11;

// How the words of a phrase become one meaning.
const RANGE: PhraseKind = 0;
const BOUNDED: PhraseKind = 1;
const COMPARED: PhraseKind = 2;
const MULTIPLES: PhraseKind = 3;
const VERSUS: PhraseKind = 4;
const MIRRORED_VERSUS: PhraseKind = 5;
const BOUNDED_VERSUS: PhraseKind = 6;
const SIGNS: PhraseKind = 7;

const fn one(roles: Roles) -> Rule {
    Rule::Token(roles)
}

static TEXT: Rule =
    All(&[&Many(&AnyOf(&[&QUANTITY, &WITH_ESCALATION, &Phrase(SIGNS, &COMPARISON), &one(!END)])), &one(END)]);

static QUANTITY: Rule = AnyOf(&[
    &NUMBERS,
    &Phrase(RANGE, &All(&[&one(BETWEEN), &AnyOf(&[&FROM_TO, &All(&[&one(NUMBER), &one(OR | AND), &FACE])])])),
    &Phrase(COMPARED, &All(&[&COMPARISON, &MAYBE_NATURAL, &NUMBERS])),
    &Phrase(MULTIPLES, &All(&[&one(MULTIPLE), &one(NUMBER)])),
]);
static NUMBERS: Rule =
    AnyOf(&[&Phrase(RANGE, &FROM_TO), &Phrase(BOUNDED, &All(&[&one(NUMBER), &MAYBE_NATURAL, &BOUND])), &one(NUMBER)]);
static FROM_TO: Rule = All(&[&one(NUMBER), &MAYBE_NATURAL, &one(TO), &FACE]);
static BOUND: Rule =
    AnyOf(&[&one(MARK), &All(&[&Maybe(&one(OR | AND)), &one(SIGN), &Rule::Not(&AnyOf(&[&FACE, &one(ESCALATION)]))])]);
static COMPARISON: Rule = All(&[&one(SIGN), &Maybe(&All(&[&Maybe(&one(OR)), &one(SIGN)]))]);
static FACE: Rule = All(&[&MAYBE_NATURAL, &one(NUMBER)]);
static MAYBE_NATURAL: Rule = Maybe(&one(NATURAL));

static WITH_ESCALATION: Rule = AnyOf(&[
    &Phrase(VERSUS, &All(&[&COMPARISON, &Maybe(&one(NATURAL | ROLL)), &one(ESCALATION)])),
    &Phrase(MIRRORED_VERSUS, &All(&[&one(ESCALATION), &COMPARISON, &one(NATURAL | ROLL), &NO_NUMBER])),
    &Phrase(BOUNDED_VERSUS, &All(&[&one(ESCALATION), &one(OR | AND), &one(SIGN), &NO_NUMBER])),
]);
static NO_NUMBER: Rule = Rule::Not(&one(NUMBER));

thread_local! {
    static GRAMMAR: Grammar = Grammar::new(&TEXT);
}

fn role(meaning: Meaning) -> Roles {
    match meaning {
        Numbers(..) => NUMBER,
        Compare(_) => SIGN,
        OrMore | OrLess => MARK,
        Escalation => ESCALATION,
        Natural => NATURAL,
        Roll => ROLL,
        Or => OR,
        And => AND,
        To => TO,
        Between => BETWEEN,
        Multiple => MULTIPLE,
        _ => OTHER,
    }
}

pub fn parse(mut tokens: Vec<Token>) -> Vec<Token> {
    let mut parse = Parse::default();
    tokens.iter().for_each(|token| parse.roles.push(role(token.meaning)));
    GRAMMAR.with(|grammar| grammar.parse(&mut parse));
    for phrase in &parse.phrases {
        let words = &mut tokens[phrase.start..phrase.end];
        let (meaning, last) = (meaning_of(phrase.kind, words), words.len() - 1);
        // A "natural" from inside a quantity still says which die it is about.
        let has_natural = words.iter().any(|word| word.meaning == Natural);
        let bytes = words[0].bytes.start..words[last].bytes.end;
        words.fill(Token { meaning: Filler, bytes });
        words[0].meaning = if has_natural { Natural } else { Filler };
        words[last].meaning = meaning;
    }
    tokens.retain(|token| token.meaning != Filler);
    tokens
}

/// What the words of a phrase mean together. A phrase inside it is one word by now.
fn meaning_of(kind: PhraseKind, words: &[Token]) -> Meaning {
    let (mut signs, mut low, mut high) = (0, u8::MAX, 0);
    for word in words {
        signs |= bits(word.meaning);
        if let Numbers(from, to) = word.meaning {
            (low, high) = (low.min(from), high.max(to));
        }
    }
    match kind {
        // A phrase inside that meant nothing leaves no numbers.
        RANGE | BOUNDED | COMPARED if low > high => Detail,
        RANGE => Numbers(low, high),
        BOUNDED => compared(signs | EQUAL, low, high),
        COMPARED => compared(signs, low, high),
        MULTIPLES if (1..=20).contains(&low) => Multiples(low),
        MULTIPLES => Detail,
        VERSUS => Versus(signs),
        MIRRORED_VERSUS => Versus(mirrored(signs)),
        BOUNDED_VERSUS => Versus(signs | EQUAL),
        _ => Compare(signs),
    }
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

fn compared(bits: u8, low: u8, high: u8) -> Meaning {
    let strict = u8::from(bits & EQUAL == 0);
    match bits & !EQUAL {
        ABOVE if low == high => Numbers(low + strict, NO_LIMIT),
        BELOW if low == high => Numbers(0, high.saturating_sub(strict)),
        0 | ABOVE | BELOW => Numbers(low, high),
        _ => Detail,
    }
}
