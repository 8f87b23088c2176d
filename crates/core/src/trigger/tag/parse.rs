//! From a tag as it is written to its tree, with what is wrong or suspect in it.

use std::ops::Range;

use chumsky::Parser;
use chumsky::error::RichReason;
use logos::Logos;

use super::flag::KEYWORDS;
use super::lexer::Token;
use super::logic::can_hold;
use super::{Figure, Flag, Tag, Term, grammar};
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

impl Tag {
    /// Parses one tag, with or without its braces.
    pub fn parse(tag: &str) -> Result<Tag> {
        let parsed = if tag.len() > MAX_TAG_BYTES { Err(too_long()) } else { parse_at(tag, 0..tag.len()) };
        parsed.map(|(tag, _)| tag).map_err(|error| error.at(Span::of(tag, 0..tag.len())))
    }
}

pub fn too_long() -> Box<Diagnostic> {
    Diagnostic::error(codes::TAG_TOO_LONG, format!("the tags of a text may take at most {MAX_TAG_BYTES} bytes"))
        .param("limit", MAX_TAG_BYTES)
}

/// Parses the tag at some bytes of a text. An error has no span yet, as it is about the whole tag.
pub fn parse_at(text: &str, bytes: Range<usize>) -> Result<(Tag, Vec<Warning>)> {
    let written = &text[bytes.clone()];
    let plain = Plain::new(written);
    let inside = inside_braces(&plain.text);
    let lexer = Token::lexer(&plain.text[inside.clone()]).spanned();
    let (tokens, extents): (Vec<_>, Vec<_>) = lexer.map(|(token, at)| (token.unwrap_or(Token::Invalid), at)).unzip();
    let bytes_of = |tokens: Range<usize>| {
        let origin =
            plain.origin(inside.start + extents[tokens.start].start..inside.start + extents[tokens.end - 1].end);
        bytes.start + origin.start..bytes.start + origin.end
    };

    let alternatives = grammar::tag().parse(&tokens).into_result().map_err(|errors| {
        // An error of form ends the parse, and so comes last.
        let Some(error) = errors.last() else { return malformed("this is no tag", written) };
        let span = error.span().into_range();
        match error.reason() {
            RichReason::Custom(cause) => malformed(cause, &text[bytes_of(span)]),
            _ if span.start >= tokens.len() => malformed("a tag can't end like this", written),
            _ => malformed("a tag can't go on like this", &text[bytes_of(span.start..tokens.len())]),
        }
    })?;

    let (mut tag, mut warnings) = (Tag::never(), Vec::new());
    for terms in alternatives {
        for term in &terms {
            // A flag's name is its last token.
            let span = term.span.into_range();
            warnings.extend(suspicious_flag(&term.flag).map(|warning| (warning, bytes_of(span.end - 1..span.end))));
            warnings.extend(term.flag.figures().find_map(suspicious_figure).map(|warning| (warning, bytes_of(span))));
        }
        let whole = bytes_of(terms[0].span.start..terms[terms.len() - 1].span.end);
        let terms: Vec<Term> = terms.into_iter().map(|term| term.inner).collect();
        if !can_hold(&terms) {
            warnings.push((never_holds(&text[whole.clone()]), whole));
        }
        tag.alternatives.push(terms);
    }
    Ok((tag, warnings))
}

/// The bytes of a plain tag without its braces, if it has them, and without spaces at its ends.
fn inside_braces(tag: &str) -> Range<usize> {
    let trimmed = |bytes: Range<usize>| {
        let rest = tag[bytes.clone()].trim_ascii_start();
        let start = bytes.end - rest.len();
        start..start + rest.trim_ascii_end().len()
    };
    let whole = trimmed(0..tag.len());
    match tag[whole.clone()].as_bytes() {
        [b'{', .., b'}'] => trimmed(whole.start + 1..whole.end - 1),
        _ => whole,
    }
}

fn malformed(cause: &str, piece: &str) -> Box<Diagnostic> {
    Diagnostic::error(codes::MALFORMED_TAG, format!("{cause}: `{piece}`"))
        .hint("Tags look like {even hit}, {1-5,20}, {margin>=5} and {16+ ed3+|!shield >dazed ??}.")
        .param("piece", piece)
}

fn never_holds(alternative: &str) -> Box<Diagnostic> {
    Diagnostic::warning(codes::NEVER_HOLDS, format!("`{alternative}` can never hold"))
        .hint("A space means \"and\"; write `|` for \"or\". The natural roll is from 1 to 20.")
        .param("alternative", alternative)
}

fn suspicious_flag(flag: &Flag) -> Option<Box<Diagnostic>> {
    let Flag::Attacker(name) = flag else { return None };
    let warning = || {
        let message = format!("`{name}` is no keyword, so it is read as a flag of the attacker");
        Diagnostic::warning(codes::SUSPICIOUS_FLAG, message).param("name", name)
    };
    if let Some((_, spelling)) = PROSE_WORDS.iter().find(|(word, _)| word == name) {
        return Some(warning().hint(format!("Write {spelling} in its place.")));
    }
    let keyword = near_miss(name, KEYWORDS.iter().map(|&(word, _)| word).chain(["nat<=ed", "nat=ed", "nat>=ed"]))?;
    Some(warning().hint(format!("Did you mean `{keyword}`?")).param("suggestion", keyword))
}

fn suspicious_figure(figure: &Figure) -> Option<Box<Diagnostic>> {
    let Figure::Own(name) = figure else { return None };
    // The defenses `md` and `pd` are as near to `ed` as a slip is.
    let keyword =
        near_miss(name, ["nat", "ed", "total", "margin", "outcome"]).filter(|_| name != "md" && name != "pd")?;
    let message = format!("`{name}` is no keyword, so it is read as one of the state's values");
    let warning = Diagnostic::warning(codes::SUSPICIOUS_FLAG, message).hint(format!("Did you mean `{keyword}`?"));
    Some(warning.param("name", name).param("suggestion", keyword))
}
