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

use chumsky::error::Cheap;
use chumsky::prelude::*;
use logos::Logos;

use super::lexer::Token;
use super::logic::can_hold;
use super::{Comparison, Die, Flag, Interval, KEYWORDS, Tag, Term};
use crate::trigger::braces::find_tags;
use crate::trigger::codes;
use crate::trigger::state::flag_name;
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

/// A term before its words are looked up.
#[derive(Clone)]
enum Written {
    Among(Die, Vec<Interval>),
    Word { of_target: bool },
    Unknown,
}

/// Whether it is negated, what it is, and which tokens it takes.
type WrittenTerm = ((bool, Written), SimpleSpan);

fn grammar<'t>() -> impl Parser<'t, &'t [Token], Vec<Vec<WrittenTerm>>, extra::Err<Cheap>> {
    let maybe = |token| just(token).or_not().map(|found| found.is_some());
    let between_spaces = |token| just(token).padded_by(maybe(Token::Space));
    let number = select! { Token::Number(number) => number };

    let upper_end = choice((just(Token::Plus).to(Some(i32::MAX)), just(Token::Dash).ignore_then(number.or_not())));
    let end = upper_end.or_not().boxed();
    let interval = |number, end| match end {
        None => Interval::exactly(number),
        Some(None) => Interval::at_most(number),
        Some(Some(high)) => Interval { low: number, high },
    };
    let first = select! { Token::Number(number) => (Die::Natural, number), Token::Escalation(number) => (Die::Escalation, number) };
    let among = first
        .then(end.clone())
        .map(move |((die, number), end)| (die, vec![interval(number, end)]))
        .foldl(
            between_spaces(Token::Comma).ignore_then(number.then(end)).repeated(),
            move |mut among, (number, end)| {
                among.1.push(interval(number, end));
                among
            },
        )
        .map(|(die, intervals)| Written::Among(die, intervals));
    let word = maybe(Token::Target).then_ignore(just(Token::Word)).map(|of_target| Written::Word { of_target });
    let flag = choice((among, word, just(Token::Unknown).to(Written::Unknown)));
    let term = maybe(Token::Not).then(flag).map_with(|term, extra| (term, extra.span())).boxed();

    let alternative = term.separated_by(just(Token::Space)).at_least(1).collect();
    alternative.separated_by(between_spaces(Token::Or)).at_least(1).collect().padded_by(maybe(Token::Space))
}

impl Tag {
    /// Parses one tag, with or without its braces.
    pub fn parse(tag: &str) -> Result<Tag> {
        if tag.len() > MAX_TAG_BYTES {
            return Err(too_long(tag, 0..tag.len()));
        }
        let whole = match &find_tags(tag)[..] {
            [braced] if braced.len() == tag.trim().len() => braced.clone(),
            _ => 0..tag.len(),
        };
        parse_at(tag, whole, &mut Vec::new()).map_err(|error| error.at(Span::of(tag, 0..tag.len())))
    }
}

pub fn too_long(text: &str, tag: Range<usize>) -> Box<Diagnostic> {
    let message = format!("the tags of a text may take at most {MAX_TAG_BYTES} bytes");
    Diagnostic::error(codes::TAG_TOO_LONG, message).at(Span::of(text, tag))
}

/// A warning, and the bytes of the text that it is about.
pub type Warning = (Box<Diagnostic>, Range<usize>);

/// Parses the tag at `whole` in `text`. An error has no span yet, as its place is the whole tag.
pub fn parse_at(text: &str, whole: Range<usize>, warnings: &mut Vec<Warning>) -> Result<Tag> {
    let written = &text[whole.clone()];
    let inner = written.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    let offset = whole.start + usize::from(inner.is_some());
    let inner = inner.unwrap_or(written);

    let (mut tokens, mut starts) = (Vec::new(), Vec::new());
    for (token, bytes) in Token::lexer(inner).spanned() {
        tokens.push(token.unwrap_or(Token::Invalid));
        starts.push(offset + bytes.start);
    }
    starts.push(offset + inner.len());
    let bytes = |first: usize, end: usize| starts[first]..starts[end];

    let parsed = grammar().parse(&tokens).into_result().map_err(|errors| {
        match errors.first().map(|error| error.span().start).filter(|&at| at < tokens.len()) {
            Some(at) => malformed("a tag can't have this here", &text[bytes(at, at + 1)]),
            None => malformed("a tag can't end like this", written),
        }
    })?;

    let mut alternatives = Vec::new();
    for terms in parsed {
        let place = bytes(terms[0].1.start, terms[terms.len() - 1].1.end);
        let mut alternative = Vec::new();
        for ((negated, flag), span) in terms {
            let last_token = bytes(span.end - 1, span.end);
            let term = look_up(flag, negated, &text[last_token.clone()])
                .map_err(|cause| malformed(cause, &text[bytes(span.start, span.end)]))?;
            warnings.extend(suspicion(&term.flag).map(|warning| (warning, last_token)));
            alternative.push(term);
        }
        if !can_hold(&alternative) {
            let message = format!("`{}` can never hold", &text[place.clone()]);
            let hint = "A space means \"and\"; write `|` for \"or\". The natural roll is from 1 to 20.";
            warnings.push((Diagnostic::warning(codes::NEVER_HOLDS, message).hint(hint), place));
        }
        alternatives.push(alternative);
    }
    Ok(Tag { alternatives })
}

fn malformed(cause: &str, piece: &str) -> Box<Diagnostic> {
    Diagnostic::error(codes::MALFORMED_TAG, format!("{cause}: `{piece}`"))
        .hint("Tags look like {even hit}, {1-5,20} and {16+ ed3+|!shield >dazed ??}.")
}

/// The term, or what is wrong with it. `word` is its last token.
fn look_up(written: Written, mut negated: bool, word: &str) -> std::result::Result<Term, &'static str> {
    let flag = match written {
        Written::Unknown if negated => return Err("what only a person can judge has no negation"),
        Written::Unknown => Flag::Unknown,
        Written::Among(_, intervals) if intervals.iter().any(|Interval { low, high }| low > high) => {
            return Err("a range must have its lower number first");
        }
        Written::Among(die, intervals) => Flag::Among(die, intervals),
        Written::Word { of_target } => {
            let name = flag_name(word);
            let has = |sign, entity: &[u8]| name.contains(sign) || name.as_bytes().get(3..7) == Some(entity);
            let (below, equal, above) = (has('<', b"&lt;"), name.contains('='), has('>', b"&gt;"));
            if below || equal || above {
                if of_target {
                    return Err("only a name can follow `>`");
                }
                negated ^= !equal;
                Flag::Versus(match (below, above) {
                    (false, false) => Comparison::Equal,
                    _ if below == equal => Comparison::AtMost,
                    _ => Comparison::AtLeast,
                })
            } else if of_target {
                Flag::Target(name)
            } else if name == "ed" {
                return Err("the escalation die needs its numbers right after it");
            } else {
                KEYWORDS.iter().find(|(word, _)| *word == name).map_or(Flag::Attacker(name), |(_, flag)| flag.clone())
            }
        }
    };
    Ok(Term { flag, negated })
}

fn suspicion(flag: &Flag) -> Option<Box<Diagnostic>> {
    let Flag::Attacker(name) = flag else { return None };
    let hint = match PROSE_WORDS.iter().find(|(word, _)| word == name) {
        Some((_, spelling)) => format!("Write {spelling} in its place."),
        None => {
            let words = KEYWORDS.map(|(word, _)| word);
            format!("Did you mean `{}`?", near_miss(name, words.into_iter().filter(|&word| word != "??"))?)
        }
    };
    let message = format!("`{name}` is no keyword, so it is read as a flag of the attacker");
    Some(Diagnostic::warning(codes::SUSPICIOUS_FLAG, message).hint(hint))
}
