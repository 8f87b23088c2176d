//! What people bring from books, chats and other rollers, and no dialect reads as they mean it.

use super::translate::read;
use crate::dice::codes::{INVALID_MODIFIER, UNEXPECTED_CHARACTER};
use crate::dice::dialect::Dialect;
use crate::dice::parse::{NotationToken, TokenKind, tokenize};
use crate::dice::repeats::{prefix, split_repeats};
use crate::{Diagnostic, Span};

/// Whether it starts as `/roll` or `!r` does.
pub(super) fn is_command(notation: &str) -> bool {
    let notation = notation.trim_start();
    notation.starts_with('/') || notation.starts_with("!r")
}

/// The hint for what another dialect would read, but as something else.
pub(super) fn misreading(error: &Diagnostic, notation: &str, dialect: Dialect) -> Option<&'static str> {
    let repeated = prefix(notation).and_then(|_| read(split_repeats(notation).ok()?.notation, dialect));
    let follows_word = |(at, _)| notation[..at].trim_end().ends_with(|last: char| last.is_ascii_alphabetic());
    if repeated.is_some_and(|reading| reading.is_random()) {
        Some("To roll it several times, call `evaluateRepeated`. To multiply, use `*`.")
    } else if notation.contains("<>") || notation.match_indices("!=").any(follows_word) {
        Some("There is no test for “not equal”. Compare with `<` or `>`.")
    } else if culprit(error) == Some("#") {
        Some("Leave out the comment, or write it as a label: `1d20[attack]`.")
    } else {
        None
    }
}

/// The notation with each idiom in standard's spelling, if it has any.
pub(super) fn respelled(notation: &str) -> Option<String> {
    let tokens = tokenize(notation, Dialect::Standard);
    let has_dice = tokens.iter().any(|token| token.kind == TokenKind::Dice);
    let (mut words, mut has_idiom) = (Vec::new(), false);
    for NotationToken { kind, start, end } in tokens {
        let word = Span { start, end }.slice(notation);
        has_idiom |= kind == TokenKind::Unknown;
        let word = match word.to_ascii_lowercase().as_str() {
            _ if kind != TokenKind::Unknown => word,
            "x" => "*",
            "w" if !has_dice => "d",
            "ie" => "!",
            "t" => ">=",
            "advantage" => "adv",
            "disadvantage" => "dis",
            "l" => words.pop_if(|sign| *sign == "-").map(|_| "dl1")?,
            "h" => words.pop_if(|sign| *sign == "-").map(|_| "dh1")?,
            _ => return None,
        };
        words.push(word);
    }
    has_idiom.then(|| words.join(" "))
}

/// A hint with no formula, for a fault that no dialect can read and that has no hint yet.
pub(super) fn remark(error: &Diagnostic, notation: &str, dialect: Dialect) -> Option<&'static str> {
    let (rules, reads) = (dialect.rules(), |text: &str| read(text, dialect).is_some());
    let (roll, words) =
        notation.split_at(notation.trim_end_matches(|last: char| last.is_alphabetic() || last == ' ').len());
    Some(match culprit(error).map(str::to_ascii_lowercase).as_deref() {
        _ if error.hint.is_some() => return None,
        Some("ra") => "To add one die at most, use the foundry dialect's `xo` with a cap.",
        Some("p") => "Dice are dropped from either end, with `dh` or `dl`.",
        Some("b") => "To keep the best, use `kh`.",
        Some(_) if rules.comments && words.starts_with(' ') && reads(roll) => {
            "If these words are a comment, put a `#` before them."
        }
        None if error.code == INVALID_MODIFIER && rules.versus && reads(&notation.replacen(">=", " vs ", 1)) => {
            "To judge a total against a difficulty, write `vs` for `>=`."
        }
        _ => return None,
    })
}

/// The word or sign that the dialect lacks.
fn culprit(error: &Diagnostic) -> Option<&str> {
    error.params.get("text").filter(|_| error.code == UNEXPECTED_CHARACTER).map(String::as_str)
}
