//! A roll that is made several times over: `6x 4d6kh3`, or `6#4d6kh3`.

use std::ops::Range;

use serde::Serialize;

use super::codes::INVALID_REPEATS;
use super::limits::MAX_REPEATS;
use crate::{Diagnostic, Result, Span};

/// A text that a person typed, apart from its number of repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Repeats<'a> {
    /// How many times to roll: 1, unless the text says otherwise.
    pub times: u32,
    /// What to roll.
    pub notation: &'a str,
    /// Where that starts in the text, in UTF-16 units.
    pub start: u32,
}

/// Takes a leading `6x` or `6#` off a text, in any dialect.
///
/// ```
/// use dicewright_core::dice::{Repeats, split_repeats};
///
/// assert_eq!(split_repeats("6x 4d6kh3")?, Repeats { times: 6, notation: "4d6kh3", start: 3 });
/// assert_eq!(split_repeats("4d6kh3")?.times, 1);
/// # Ok::<(), Box<dicewright_core::Diagnostic>>(())
/// ```
pub fn split_repeats(text: &str) -> Result<Repeats<'_>> {
    let Some(Prefix { digits, bytes }) = prefix(text) else {
        return Ok(Repeats { times: 1, notation: text, start: 0 });
    };
    let Some(times) = digits.parse().ok().filter(|times| (1..=MAX_REPEATS).contains(times)) else {
        let error = Diagnostic::error(INVALID_REPEATS, format!("a roll is repeated from 1 to {MAX_REPEATS} times"));
        return Err(error.at(Span::of(text, bytes)).param("times", digits).param("limit", MAX_REPEATS));
    };
    let notation = text[bytes.end..].trim_start();
    Ok(Repeats { times, notation, start: text[..text.len() - notation.len()].encode_utf16().count() as u32 })
}

/// A number of repeats as it is written.
pub(super) struct Prefix<'a> {
    digits: &'a str,
    /// From the number to its `x` or `#`.
    pub bytes: Range<usize>,
}

pub(super) fn prefix(text: &str) -> Option<Prefix<'_>> {
    let is_digit = |character: char| character.is_ascii_digit();
    let number = text.trim_start_matches(|first: char| first.is_whitespace() || first == '\u{feff}');
    let digits = &number[..number.find(|next| !is_digit(next)).filter(|&length| length > 0)?];
    let mark = number[digits.len()..].trim_start();
    let rest = mark.strip_prefix(['x', 'X', '#'])?;
    // In `5 # fire damage`, the `#` starts a comment.
    let roll = rest.trim_start().trim_start_matches(is_digit);
    let is_roll = match roll.strip_prefix(['d', 'D']) {
        Some(sides) => sides.starts_with(|next| is_digit(next) || "%F([@?+-".contains(next)),
        None => roll.starts_with(['(', '{', '[', '@', '?']),
    };
    let is_touching = mark.len() + digits.len() == number.len();
    let bytes = text.len() - number.len()..text.len() - rest.len();
    (!mark.starts_with('#') || is_roll || is_touching).then_some(Prefix { digits, bytes })
}
