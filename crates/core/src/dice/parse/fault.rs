//! Puts what went wrong in parsing into words.

use std::ops::Range;

use super::lexer::Place;
use crate::dice::codes::{UNEXPECTED_CHARACTER, UNEXPECTED_END, UNEXPECTED_TOKEN, UNKNOWN_FUNCTION};
use crate::dice::dialect::Rules;
use crate::dice::named_enum::Named;
use crate::dice::source::Source;
use crate::{Diagnostic, Span, near_miss};

/// How many characters of the notation a message quotes.
const MAX_QUOTED: usize = 40;

#[derive(Clone, Debug)]
pub(super) enum Fault {
    /// Something else should have stood at a token, or at the end.
    Expected { what: &'static str, found: Option<Place> },
    /// The reason follows the quoted text of the span.
    Refused { code: &'static str, span: Span, reason: &'static str },
}

impl Fault {
    pub fn explain(self, source: &Source<'_>) -> Box<Diagnostic> {
        match self {
            Fault::Refused { code, span, reason } => {
                let text = shortened(span.slice(source.notation));
                Diagnostic::error(code, format!("`{text}` {reason}"))
                    .at(span)
                    .param("text", text)
                    .param("reason", reason)
            }
            Fault::Expected { what, found: Some(Place { span, bytes }) } => {
                let message = format!("expected {what}, but found {}", quoted(source, bytes.clone()));
                let error = Diagnostic::error(UNEXPECTED_TOKEN, message).at(span);
                error.param("text", shortened(&source.text[bytes])).param("expected", what)
            }
            Fault::Expected { what, found: None } => {
                let message = format!("expected {what}, but the notation ends");
                Diagnostic::error(UNEXPECTED_END, message).at(source.end).param("expected", what)
            }
        }
    }
}

/// The error for text that is no token.
pub(super) fn unreadable(source: &Source<'_>, bytes: Range<usize>, rules: &Rules) -> Box<Diagnostic> {
    let bytes = culprit(source.text, bytes);
    let (text, span) = (&source.text[bytes.clone()], source.span(bytes.clone()));
    if text == "[" {
        return Diagnostic::error(UNEXPECTED_END, "this label is never closed").at(span).param("expected", "`]`");
    }
    let (found, dialect) = (quoted(source, bytes.clone()), rules.dialect.name());
    let is_name = text.len() > 2 && text.is_ascii();
    let error = if is_name && source.text[bytes.end..].trim_start().starts_with('(') {
        Diagnostic::error(UNKNOWN_FUNCTION, format!("{found} is not a function of {dialect} notation"))
    } else {
        Diagnostic::error(UNEXPECTED_CHARACTER, format!("{found} is not {dialect} notation"))
    };
    let error = error.at(span).param("text", shortened(text)).param("dialect", dialect);
    match (text, near_miss(text, rules.functions.iter().map(|function| function.name)).filter(|_| is_name)) {
        (_, Some(function)) => error.hint(format!("Did you mean `{function}(…)`?")).param("suggestion", function),
        ("@", _) if source.variable_at(bytes.start).is_some() => {
            error.hint("A pasted value can't hold a variable here.")
        }
        _ => error,
    }
}

/// What to blame for bytes that are no token: the whole word that they are in, or else one sign.
fn culprit(text: &str, bytes: Range<usize>) -> Range<usize> {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    match text[bytes.start..].chars().next() {
        Some(first) if is_letter(first) => {
            let after = text[bytes.start..].trim_start_matches(is_letter);
            text[..bytes.start].trim_end_matches(is_letter).len()..text.len() - after.len()
        }
        Some(first) if !matches!(&text[bytes.clone()], "[[" | "**") => bytes.start..bytes.start + first.len_utf8(),
        _ => bytes,
    }
}

/// The quoted text of some bytes, with the variable that they were pasted for.
fn quoted(source: &Source<'_>, bytes: Range<usize>) -> String {
    let text = shortened(&source.text[bytes.clone()]);
    match source.variable_at(bytes.start) {
        Some(variable) => format!("`{text}` (in the value of `{}`)", variable.name),
        None => format!("`{text}`"),
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
