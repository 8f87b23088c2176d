//! Puts what went wrong in parsing into words.

use std::ops::Range;

use super::token::Token;
use crate::dice::Named;
use crate::dice::codes::{UNEXPECTED_CHARACTER, UNEXPECTED_END, UNEXPECTED_TOKEN, UNKNOWN_FUNCTION};
use crate::dice::dialect::Rules;
use crate::dice::source::Source;
use crate::grammar::TokenId;
use crate::{Diagnostic, Span, near_miss};

/// How many characters of the notation a message quotes.
const MAX_QUOTED: usize = 40;

#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    /// Something else should have stood at a token, which may be the one past the end.
    Expected { what: &'static str, token: TokenId },
    /// The reason follows the quoted text of the span.
    Refused { code: &'static str, span: Span, reason: &'static str },
}

impl Fault {
    #[cold]
    pub fn explain(self, source: &Source<'_>, tokens: &[Token]) -> Box<Diagnostic> {
        match self {
            Fault::Refused { code, span, reason } => {
                Diagnostic::error(code, format!("{} {reason}", quote(span.slice(source.notation)))).at(span)
            }
            Fault::Expected { what, token } => match tokens.get(token) {
                Some(&Token { bytes: (start, end), span, .. }) => {
                    let found = place(source, start as usize..end as usize);
                    Diagnostic::error(UNEXPECTED_TOKEN, format!("expected {what}, but found {found}")).at(span)
                }
                None => {
                    Diagnostic::error(UNEXPECTED_END, format!("expected {what}, but the notation ends")).at(source.end)
                }
            },
        }
    }
}

/// The error for text that is no token.
#[cold]
pub(super) fn unreadable(source: &Source<'_>, bytes: Range<usize>, rules: &Rules) -> Box<Diagnostic> {
    let text = source.text;
    let not_letter = |character: char| !character.is_ascii_alphabetic();
    let first = text[bytes.start..].chars().next().unwrap_or(' ');
    let bytes = match first {
        '[' | '*' | ']' if bytes.len() == 2 => bytes,
        _ if not_letter(first) => bytes.start..bytes.start + first.len_utf8(),
        _ => {
            let start = text[..bytes.start].trim_end_matches(|character| !not_letter(character)).len();
            start..text[start..].find(not_letter).map_or(text.len(), |length| start + length)
        }
    };
    let (word, after) = (&text[bytes.clone()], text[bytes.end..].trim_start());
    let (found, dialect) = (place(source, bytes.clone()), rules.dialect.name());
    let function = near_miss(word, rules.functions.iter().map(|function| function.name)).filter(|_| word.len() > 2);
    let is_call = after.starts_with('(') && word.len() > 2;
    let error = match first {
        _ if is_call => Diagnostic::error(UNKNOWN_FUNCTION, format!("{found} is not a function of {dialect} notation")),
        '[' if word.len() == 1 => Diagnostic::error(UNEXPECTED_END, "this label is never closed"),
        _ => Diagnostic::error(UNEXPECTED_CHARACTER, format!("{found} is not {dialect} notation")),
    };
    let error = error.at(source.span(bytes.clone()));
    match (first, function) {
        (_, Some(function)) => error.hint(format!("Did you mean `{function}(…)`?")),
        ('#', _) => error.hint("Leave out the comment, or write it as a label: `1d20[attack]`."),
        ('@', _) if source.variable_at(bytes.start).is_some() => {
            error.hint("A pasted value can't hold a variable here.")
        }
        _ => error,
    }
}

/// The quoted text of some bytes, with the variable that they were pasted for.
fn place(source: &Source<'_>, bytes: Range<usize>) -> String {
    let quoted = quote(&source.text[bytes.clone()]);
    match source.variable_at(bytes.start) {
        Some(variable) => format!("{quoted} (in the value of `{}`)", variable.name),
        None => quoted,
    }
}

fn quote(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}
