//! The small conventions that PCGen's tags share.

use std::ops::Range;

/// Splits at a separator, except inside brackets and parentheses.
pub fn split_outside(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (piece, after) = split_first(rest?, separator);
        rest = after;
        Some(piece)
    })
}

/// The text before the first separator outside brackets and parentheses, and the text after it.
pub fn split_first(text: &str, separator: char) -> (&str, Option<&str>) {
    let mut depth = 0_usize;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth = depth.saturating_sub(1),
            _ if char::from(byte) == separator && depth == 0 => return (&text[..at], Some(&text[at + 1..])),
            _ => {}
        }
    }
    (text, None)
}

/// `Weapon Focus (Longsword)` as a key and a selection: the last parenthesised group.
pub fn split_selection(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_suffix(')')?;
    let mut depth = 1;
    let open = inside.bytes().rposition(|byte| {
        depth += i32::from(byte == b')') - i32::from(byte == b'(');
        depth == 0
    })?;
    Some((trim(&inside[..open]), &inside[open + 1..]))
}

/// A tag's value without the prerequisites that end it, as `|PRE…|PRE…` or `[PRE…]`, and those prerequisites.
pub fn split_conditions(value: &str) -> (&str, &str) {
    if let Some(first) = split_outside(value, '|').find(|piece| is_prerequisite(piece)) {
        let at = range_in(value, first).start;
        return (&value[..at.saturating_sub(1)], &value[at..]);
    }
    let bracketed = value.strip_suffix(']').and_then(|open| open.split_once('['));
    bracketed.filter(|(_, inside)| is_prerequisite(inside)).unwrap_or((value, ""))
}

pub fn is_prerequisite(cell: &str) -> bool {
    negation(cell).1.starts_with("PRE") && cell.split_once(':').is_some()
}

/// Whether the text starts with `!`, and the rest.
pub fn negation(text: &str) -> (bool, &str) {
    text.strip_prefix('!').map_or((false, text), |rest| (true, rest))
}

/// What is between `[` and `]`, if they enclose the text.
pub fn bracketed(text: &str) -> Option<&str> {
    text.strip_prefix('[')?.strip_suffix(']')
}

/// The `x` of `NAME=x` or of the older `NAME.x`.
pub fn value_of<'t>(text: &'t str, name: &str) -> Option<&'t str> {
    let rest = text.strip_prefix(name)?;
    matches!(rest.as_bytes().first(), Some(b'=' | b'.')).then(|| &rest[1..])
}

/// Whether a reference means every object of its kind.
pub fn is_everything(reference: &str) -> bool {
    reference.eq_ignore_ascii_case("ALL") || reference.eq_ignore_ascii_case("ANY")
}

/// Yes and no go by their first letter.
pub fn is_yes(value: &str) -> bool {
    matches!(value.as_bytes().first(), Some(b'Y' | b'y'))
}

/// Drops spaces, control characters and byte-order marks from both ends.
pub fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text
            .trim_matches(|character: char| character <= ' ' || character.is_whitespace() || character == '\u{feff}'),
    }
}

/// A plain decimal number: not `inf` or `1e9`, which data means as names.
pub fn number(text: &str) -> Option<f64> {
    let is_plain = text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'+' | b'-'));
    is_plain.then(|| text.parse().ok())?.filter(|value: &f64| value.is_finite())
}

pub fn integer(text: &str) -> Option<i32> {
    text.parse().ok()
}

/// Where `part`, a slice of `whole`, lies in it.
pub fn range_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// The text of a file: UTF-8, or UTF-16 by its byte-order mark, or else Windows-1252. With it, what is amiss.
pub fn decode(bytes: Vec<u8>) -> (String, Option<&'static str>) {
    match String::from_utf8(bytes) {
        Ok(text) if text.starts_with('\u{feff}') => (text, Some("the file starts with a byte-order mark")),
        Ok(text) => (text, None),
        Err(error) => {
            let (text, encoding, _) = encoding_rs::WINDOWS_1252.decode(error.as_bytes());
            let amiss = match encoding.name() {
                "UTF-8" => "the file is marked as UTF-8, and holds bytes that are not",
                "windows-1252" => "the file is not UTF-8, and was read as Windows-1252",
                _ => "the file is UTF-16, which PCGen does not read",
            };
            (text.into_owned(), Some(amiss))
        }
    }
}

/// A text without the escapes that PCGen writes for its separators.
pub fn unescape(text: &str) -> String {
    const ESCAPES: [(&str, &str); 8] = [
        ("&nl;", "\n"),
        ("&cr;", "\r"),
        ("&lf;", "\u{c}"),
        ("&colon;", ":"),
        ("&pipe;", "|"),
        ("&lbracket;", "["),
        ("&rbracket;", "]"),
        ("&amp;", "&"),
    ];
    let escapes = ESCAPES.iter().filter(|_| text.contains('&'));
    escapes.fold(text.into(), |text, (escape, plain)| text.replace(escape, plain))
}

/// A user's text for a message: in backticks, and cut short if it is long.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(100) {
        Some((cut, _)) => format!("`{}…`", &text[..cut]),
        None => format!("`{text}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_selection_is_the_last_group() {
        assert_eq!(split_selection("Skill Focus (Craft (Alchemy))"), Some(("Skill Focus", "Craft (Alchemy)")));
        assert_eq!(split_selection("Proficiency (Light)(Club)"), Some(("Proficiency (Light)", "Club")));
        assert_eq!(split_selection("Dodge)"), None);
    }

    #[test]
    fn conditions_come_in_two_forms() {
        assert_eq!(split_conditions("a,b|PREALIGN:LG|!PRERACE:1,Elf"), ("a,b", "PREALIGN:LG|!PRERACE:1,Elf"));
        assert_eq!(split_conditions("Bard=1[PRERACE:1,[Elf]]"), ("Bard=1", "PRERACE:1,[Elf]"));
        assert_eq!(split_conditions("a|PRESTO"), ("a|PRESTO", ""));
    }

    #[test]
    fn numbers_are_plain_decimals() {
        assert_eq!(["4.5", "-2", "+3", ".5"].map(number), [Some(4.5), Some(-2.0), Some(3.0), Some(0.5)]);
        assert_eq!(["", "-", ".", "1e3", "inf", "1.2.3"].map(number), [None; 6]);
    }
}
