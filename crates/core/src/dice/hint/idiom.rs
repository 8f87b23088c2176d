//! What people bring from books and other rollers, and no dialect reads as they mean it.

use itertools::Itertools;

use super::translate::read;
use crate::Diagnostic;
use crate::dice::dialect::Dialect;

/// Whether a modifier is followed by `!=`, which a dialect would read as an explosion.
pub(super) fn has_unequal(notation: &str) -> bool {
    let follows_word = |(at, _)| notation[..at].trim_end().ends_with(|last: char| last.is_ascii_alphabetic());
    notation.contains("<>") || notation.match_indices("!=").any(follows_word)
}

/// The notation with each idiom in standard's spelling, if it has any. Names and labels could hold the same letters,
/// so a notation with those is left alone.
pub(super) fn respelled(notation: &str) -> Option<String> {
    if notation.contains(['@', '[', '#', '?']) {
        return None;
    }
    let lower = notation.to_ascii_lowercase();
    let mut text = String::new();
    for (_, run) in &lower.chars().chunk_by(char::is_ascii_alphabetic) {
        let run: String = run.collect();
        let spelling = match run.as_str() {
            "x" => "*",
            "w" if !lower.contains('d') => "d",
            "ie" => "!",
            "t" => ">=",
            "advantage" => "adv",
            "disadvantage" => "dis",
            "l" | "h" if text.trim_end().ends_with('-') => {
                text.truncate(text.trim_end().len() - 1);
                if run == "l" { "dl1" } else { "dh1" }
            }
            other => other,
        };
        text.push_str(spelling);
    }
    (text != lower).then_some(text)
}

/// The hint for words after a whole roll, as in `1d20+5 attack`.
pub(super) fn comment(error: &Diagnostic, notation: &str, dialect: Dialect) -> Option<String> {
    let (roll, words) =
        notation.split_at(notation.trim_end_matches(|last: char| last.is_alphabetic() || last == ' ').len());
    let is_comment = error.hint.is_none() && words.starts_with(' ') && words.trim().len() > 3;
    (is_comment && dialect.rules().comments && read(roll, dialect).is_some())
        .then(|| "If these words are a comment, put a `#` before them.".into())
}
