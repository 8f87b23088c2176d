//! Hints in words, for what no one formula is sure to stand for.

use super::translate::read;
use crate::dice::codes::{INVALID_MODIFIER, UNEXPECTED_CHARACTER, UNKNOWN_FUNCTION};
use crate::dice::dialect::{Dialect, EXPLODES_TWICE};
use crate::dice::repeats::{prefix, split_repeats};
use crate::{Diagnostic, Span};

/// Other rollers' words that no dialect has, and what to say of them.
const FOREIGN_WORDS: &[(&[&str], &str)] = &[
    (&["ra"], "To add one die at most, use the foundry dialect's `xo` with a cap."),
    (&["p", "drop"], "Dice are dropped from either end, with `dh` or `dl`."),
    (
        &["b", "w", "h", "l", "keep"],
        "To keep the highest or lowest dice, use `kh` or `kl`. To drop them, `dh` or `dl`.",
    ),
    (&["rol", "roh", "rrl", "rrh", "el", "eh"], "Dice are rerolled and explode by their faces, not by their rank."),
    (&["u", "uo"], "There is no modifier that makes dice differ."),
    (&["repeat"], "To roll several times, start with `6x` and call `evaluateRepeated`."),
];

/// The same for signs, wherever they stand.
const FOREIGN_SIGNS: &[(&str, &str)] = &[
    ("/*", "A comment follows a `#`, and a label is in square brackets."),
    ("//", "To divide and round down, use `floor`. A comment follows a `#`."),
    ("df.", "`dF` is the usual Fate die. Standard notation lists the faces of any other, as in `4d[-1,0,0,0,0,1]`."),
    ("d[", "List each face as a number, with commas between them: `d[0,0,1,3]`."),
];

/// Whether it starts as `/roll` or `!r` does.
pub(super) fn is_command(notation: &str) -> bool {
    let notation = notation.trim_start();
    notation.starts_with('/') || notation.starts_with("!r")
}

/// The hint for what another dialect would read, but as something else.
pub(super) fn misreading(error: &Diagnostic, notation: &str, dialect: Dialect) -> Option<&'static str> {
    let rolls = |text: &str| read(text, dialect).is_some_and(|reading| reading.is_random());
    let follows_word = |(at, _)| notation[..at].trim_end().ends_with(|last: char| last.is_ascii_alphabetic());
    let is_times =
        |(roll, times): (&str, &str)| rolls(roll) && split_repeats(&format!("{times}x")).is_ok_and(|it| it.times > 1);
    if prefix(notation).is_some() && split_repeats(notation).is_ok_and(|repeats| rolls(repeats.notation)) {
        Some("To roll it several times, call `evaluateRepeated`. To multiply, use `*`.")
    } else if notation.rsplit_once(" x").filter(|(_, times)| !times.starts_with(' ')).is_some_and(is_times) {
        Some(
            "To multiply, use `*`. To roll several times, start with the number, as in `6x`, and call `evaluateRepeated`.",
        )
    } else if notation.contains("<>") || notation.match_indices("!=").any(follows_word) {
        Some("There is no test for “not equal”. Compare with `<` or `>`.")
    } else if culprit(error) == Some("#") && !dialect.rules().comments {
        Some("Leave out the comment, or write it as a label: `1d20[attack]`.")
    } else {
        None
    }
}

/// A hint for a fault that no dialect can read and that has no hint yet.
pub(super) fn remark(error: &Diagnostic, notation: &str, dialect: Dialect) -> Option<&'static str> {
    if error.hint.is_some() {
        return None;
    }
    let (lower, word) = (notation.to_lowercase(), culprit(error).unwrap_or_default().to_lowercase());
    let words = FOREIGN_WORDS.iter().find(|(words, _)| words.contains(&word.as_str())).map(|&(_, hint)| hint);
    let signs = || FOREIGN_SIGNS.iter().find(|(sign, _)| lower.contains(sign)).map(|&(_, hint)| hint);
    words.or_else(signs).or_else(|| mending(error, notation, dialect))
}

/// The hint for a small change after which the notation is read.
fn mending(error: &Diagnostic, notation: &str, dialect: Dialect) -> Option<&'static str> {
    let (rules, reads) = (dialect.rules(), |text: &str| read(text, dialect).is_some());
    let (before, from) = notation.split_at(Span { start: 0, end: error.span?.start }.slice(notation).len());
    let with = |addition: &str| reads(&format!("{before}{addition}{from}"));
    let (roll, words) =
        notation.split_at(notation.trim_end_matches(|last: char| last.is_alphabetic() || last == ' ').len());
    let total = notation.rfind(['<', '>', '=']).map(|at| notation[..at].trim_end_matches(['<', '>']));
    Some(if error.params.get("reason").is_some_and(|reason| reason == EXPLODES_TWICE) {
        "To explode on several faces, use one comparison, such as `>=5`."
    } else if error.code == INVALID_MODIFIER {
        match total.filter(|total| reads(total)).map(|_| rules.versus)? {
            true => "A comparison counts single dice. To judge a total against a difficulty, use `vs`.",
            false => "A comparison counts single dice. To compare one die and its bonus, use braces: `{1d20+5}>15`.",
        }
    } else if culprit(error).is_some() && words.starts_with(' ') && reads(roll) {
        if rules.comments {
            "If these words are a comment, put a `#` before them."
        } else {
            "Leave out the words, or put them in square brackets."
        }
    } else if before.trim_end().ends_with(['d', 'D']) && with("6") {
        "Give the number of sides, as in `2d6`."
    } else if before.ends_with(['e', 'E']) && with("6") {
        "Give the face that explodes, as in `e6`, or use `!` for the highest."
    } else if before.ends_with(char::is_alphabetic) && with("1") {
        "Give the modifier its number."
    } else if notation.contains(',') && reads(&notation.replace('(', "{").replace(')', "}")) {
        "A group is in braces: `{1d6,1d8}kh1`."
    } else if from.starts_with('(') && with("*") {
        "To multiply, use `*`."
    } else if before.trim_end().ends_with(['+', '-', '*', '/', '(']) && rules.paste.is_none() && with("@") {
        "A variable starts with `@`."
    } else {
        return None;
    })
}

/// The word or sign that the dialect lacks.
fn culprit(error: &Diagnostic) -> Option<&str> {
    error
        .params
        .get("text")
        .filter(|_| [UNEXPECTED_CHARACTER, UNKNOWN_FUNCTION].contains(&error.code))
        .map(String::as_str)
}
