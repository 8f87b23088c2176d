//! Parses what stands between a tag's braces.
//!
//! ```text
//! tag         = alternative { "|" alternative }
//! alternative = term { " " term }
//! term        = "??" | [ "!" ] flag
//! flag        = [ "ed" ] interval { "," interval } | [ ">" ] word
//! interval    = number [ "+" | "-" [ number ] ]
//! ```

use std::ops::Range;

use logos::Logos;

use super::lexer::Token;
use super::logic::can_hold;
use super::{Comparison, Die, Flag, Interval, KEYWORDS, Tag, Term};
use crate::grammar::Rule::{self, All, AnyOf, Many, Maybe, Phrase};
use crate::grammar::{END, Grammar, Parse, Roles};
use crate::trigger::codes;
use crate::trigger::plain::Plain;
use crate::{Diagnostic, Result, Span, near_miss};

/// The most that the tags of one text may take together, braces included.
pub const MAX_TAG_BYTES: usize = 4096;

/// Words of prose that a tag would silently take for named flags, and what it has in their place.
const PROSE_WORDS: [(&str, &str); 6] = [
    ("or", "`|`"),
    ("and", "a space"),
    ("not", "`!`"),
    ("critical", "`crit`"),
    ("natural", "nothing"),
    ("nat", "nothing"),
];

/// A warning, and the bytes of the text that it is about.
pub type Warning = (Box<Diagnostic>, Range<usize>);

const fn role(token: Token) -> Roles {
    1 << token as u8
}

/// Its phrases are the terms. The token before one says whether it starts an alternative.
static TAG: Rule = All(&[&TERM, &Maybe(&Many(&ANOTHER_TERM)), &Rule::Token(END)]);
static ANOTHER_TERM: Rule = All(&[&Rule::Token(role(Token::Space) | role(Token::Or)), &TERM]);
static TERM: Rule = Phrase(0, &All(&[&Maybe(&Rule::Token(role(Token::Not))), &FLAG]));
static FLAG: Rule = AnyOf(&[
    &All(&[&Rule::Token(role(Token::Interval) | role(Token::Escalation)), &Maybe(&Many(&ANOTHER_INTERVAL))]),
    &All(&[&Rule::Token(role(Token::Target)), &Rule::Token(role(Token::Word))]),
    &Rule::Token(role(Token::Word) | role(Token::Symbols)),
]);
static ANOTHER_INTERVAL: Rule = All(&[&Rule::Token(role(Token::Comma)), &Rule::Token(role(Token::Interval))]);

thread_local! {
    static GRAMMAR: Grammar = Grammar::new(&TAG);
}

impl Tag {
    /// Parses one tag, with or without its braces.
    pub fn parse(tag: &str) -> Result<Tag> {
        let parsed = if tag.len() > MAX_TAG_BYTES { Err(too_long()) } else { parse_at(tag, 0, &mut Vec::new()) };
        parsed.map_err(|error| error.at(Span::of(tag, 0..tag.len())))
    }
}

pub fn too_long() -> Box<Diagnostic> {
    Diagnostic::error(codes::TAG_TOO_LONG, format!("the tags of a text may take at most {MAX_TAG_BYTES} bytes"))
}

/// Parses a tag that stands `offset` bytes into a text. An error has no span yet, as its place is the whole tag.
pub fn parse_at(written: &str, offset: usize, warnings: &mut Vec<Warning>) -> Result<Tag> {
    let plain = Plain::new(written, MAX_TAG_BYTES);
    let inner = match plain.text.as_bytes().trim_ascii() {
        [b'{', inner @ .., b'}'] => inner.trim_ascii(),
        inner => inner,
    };
    let inner_start = inner.as_ptr().addr() - plain.text.as_ptr().addr();

    let (mut parse, mut starts) = (Parse::default(), Vec::new());
    for (token, bytes) in Token::lexer(inner).spanned() {
        parse.roles.push(role(token.unwrap_or(Token::Invalid)));
        starts.push(inner_start + bytes.start);
    }
    starts.push(inner_start + inner.len());
    let word = |index: usize| &plain.text[starts[index]..starts[index + 1]];
    let place = |first: usize, end: usize| offset + plain.origins[starts[first]]..offset + plain.origins[starts[end]];
    let quote = |first, end| {
        let Range { start, end } = place(first, end);
        &written[start - offset..end - offset]
    };

    if !GRAMMAR.with(|grammar| grammar.parse(&mut parse)) {
        return Err(match parse.furthest < parse.roles.len() {
            true => malformed("a tag can't go on like this", quote(parse.furthest, parse.roles.len())),
            false => malformed("a tag can't end like this", written),
        });
    }

    let (mut tag, mut alternative, mut alternative_start) = (Tag::never(), Vec::new(), 0);
    for phrase in &parse.phrases {
        let (start, end) = (phrase.start, phrase.end);
        let term = term(&parse.roles, start..end, &word).map_err(|cause| malformed(cause, quote(start, end)))?;
        if let Some(warning) = suspicion(&term.flag) {
            warnings.push((warning, place(end - 1, end)));
        }
        alternative.push(term);
        if parse.roles.get(end) != Some(&role(Token::Space)) {
            if !can_hold(&alternative) {
                let message = format!("`{}` can never hold", quote(alternative_start, end));
                let hint = "A space means \"and\"; write `|` for \"or\". The natural roll is from 1 to 20.";
                warnings
                    .push((Diagnostic::warning(codes::NEVER_HOLDS, message).hint(hint), place(alternative_start, end)));
            }
            tag.alternatives.push(std::mem::take(&mut alternative));
            alternative_start = end + 1;
        }
    }
    Ok(tag)
}

fn malformed(cause: &str, piece: &str) -> Box<Diagnostic> {
    Diagnostic::error(codes::MALFORMED_TAG, format!("{cause}: `{piece}`"))
        .hint("Tags look like {even hit}, {1-5,20} and {16+ ed3+|!shield >dazed ??}.")
}

/// What is wrong with a term that the grammar accepts.
type Cause = &'static str;

fn term<'a>(roles: &[Roles], place: Range<usize>, word: &dyn Fn(usize) -> &'a str) -> std::result::Result<Term, Cause> {
    let is = |index: usize, token| roles[index] == role(token);
    let mut negated = is(place.start, Token::Not);
    let first = place.start + usize::from(negated);
    let flag = match word(place.end - 1) {
        _ if is(first, Token::Interval) || is(first, Token::Escalation) => {
            let mut intervals = Vec::new();
            for index in (first..place.end).filter(|&index| !is(index, Token::Comma)) {
                intervals.push(interval(word(index))?);
            }
            Flag::Among(if is(first, Token::Interval) { Die::Natural } else { Die::Escalation }, intervals)
        }
        name if is(first, Token::Target) => Flag::Target(name.into()),
        "??" if negated => return Err("what only a person can judge has no negation"),
        "ed" => return Err("the escalation die needs its numbers right after it"),
        strict @ ("nat<ed" | "nat>ed") => {
            negated = !negated;
            Flag::Versus(if strict == "nat<ed" { Comparison::AtLeast } else { Comparison::AtMost })
        }
        name => match KEYWORDS.iter().find(|(keyword, _)| *keyword == name) {
            Some((_, flag)) => flag.clone(),
            None => Flag::Attacker(name.into()),
        },
    };
    Ok(Term { flag, negated })
}

/// Sixteen bits are more than any die has, and leave room for the open ends of an interval.
fn interval(written: &str) -> std::result::Result<Interval, Cause> {
    let (mut numbers, mut sign) = ([0; 2], None);
    for byte in written.bytes().filter(|byte| !byte.is_ascii_alphabetic()) {
        if byte.is_ascii_digit() {
            let number = &mut numbers[usize::from(sign.is_some())];
            *number = *number * 10 + i32::from(byte - b'0');
            if *number > u16::MAX.into() {
                return Err("no die has a number this large");
            }
        } else {
            sign = Some(byte);
        }
    }
    let [low, high] = numbers;
    match sign {
        None => Ok(Interval::exactly(low)),
        Some(b'+') => Ok(Interval { low, high: i32::MAX }),
        Some(dash) if written.as_bytes().last() == Some(&dash) => Ok(Interval::at_most(low)),
        Some(_) if low > high => Err("a range must have its lower number first"),
        Some(_) => Ok(Interval { low, high }),
    }
}

fn suspicion(flag: &Flag) -> Option<Box<Diagnostic>> {
    let Flag::Attacker(name) = flag else { return None };
    let hint = match PROSE_WORDS.iter().find(|(word, _)| word == name) {
        Some((_, spelling)) => format!("Write {spelling} in its place."),
        None => format!(
            "Did you mean `{}`?",
            near_miss(name, KEYWORDS.iter().map(|&(word, _)| word).filter(|&word| word != "??"))?
        ),
    };
    let message = format!("`{name}` is no keyword, so it is read as a flag of the attacker");
    Some(Diagnostic::warning(codes::SUSPICIOUS_FLAG, message).hint(hint))
}
