//! Where a text's tags stand, and how to take them out or put one in.

use std::ops::Range;

use super::Tag;
use super::plain::is_space;

/// The byte ranges of a text's tags, braces included. The host's labels are left out.
pub(super) fn find_tags(text: &str) -> Vec<Range<usize>> {
    find_braces(text).into_iter().filter(|braces| !is_label(text, braces)).collect()
}

/// Whether the host shows what is in these braces as the label of the link or roll before them.
pub(super) fn is_label(text: &str, braces: &Range<usize>) -> bool {
    text[..braces.start].ends_with(']')
}

/// The byte ranges of a text's outermost braces, in one pass, but for those that are the host's:
/// in `[[...]]`, `{{...}}`, and around dice.
pub(super) fn find_braces(text: &str) -> Vec<Range<usize>> {
    let bytes = text.as_bytes();
    let (mut tags, mut braces, mut rolls) = (Vec::<Range<usize>>::new(), Vec::new(), Vec::new());
    let mut at = 0;
    while at < bytes.len() {
        // Only a closing mark shows that its opening one was more than text.
        let mut closed = None;
        match bytes[at..] {
            [b'{', ..] => braces.push(at),
            [b'}', ..] => closed = braces.pop(),
            [b'[', b'[', ..] => {
                rolls.push(at);
                at += 1;
            }
            [b']', b']', ..] => {
                closed = rolls.pop();
                at += 1;
            }
            _ => {}
        }
        at += 1;
        if let Some(start) = closed {
            while tags.pop_if(|tag| tag.end > start).is_some() {}
            while braces.pop_if(|brace| *brace > start).is_some() {}
            let is_hosts = matches!(bytes[start..at], [b'[', ..] | [b'{', b'{', .., b'}', b'}']);
            if !is_hosts && !starts_with_dice(&text[start + 1..at]) {
                tags.push(start..at);
            }
        }
    }
    tags
}

/// As in `{1d6} damage` and `{2d20,1d12}kh`. No tag starts so.
fn starts_with_dice(text: &str) -> bool {
    let after_count = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    after_count.len() < text.len() && matches!(after_count.as_bytes(), [b'd' | b'D', b'0'..=b'9', ..])
}

/// A text without its tags, well formed or not, and without the spaces that would be left stranded.
///
/// ```
/// use dicewright_core::trigger::strip_tags;
///
/// assert_eq!(strip_tags("Natural 16+ {16+}: @UUID[x]{Dazed}"), "Natural 16+: @UUID[x]{Dazed}");
/// ```
pub fn strip_tags(text: &str) -> String {
    let tags = find_tags(text);
    let mut stripped = String::with_capacity(text.len());
    let (mut copied, mut space) = (0, "");
    for index in 0..=tags.len() {
        let tag = tags.get(index);
        let piece = &text[copied..tag.map_or(text.len(), |tag| tag.start)];
        let (before, words, after) = split_spaces(piece);
        if index == 0 {
            stripped.push_str(if tag.is_some() && words.is_empty() { "" } else { before });
        } else if space.is_empty() {
            space = first_character(before);
        }
        if !words.is_empty() {
            let starts_line = matches!(stripped.as_bytes().last(), None | Some(b'\n'));
            let is_punctuation = b".,;:!?)]\r\n".contains(&words.as_bytes()[0]) || words.starts_with('…');
            stripped.push_str(if starts_line || is_punctuation { "" } else { space });
            stripped.push_str(words);
            stripped.push_str(if tag.is_some() { "" } else { after });
            space = first_character(after);
        }
        copied = tag.map_or(copied, |tag| tag.end);
    }
    stripped
}

fn first_character(text: &str) -> &str {
    &text[..text.chars().next().map_or(0, char::len_utf8)]
}

/// A text's leading spaces, what is between, and its trailing spaces. Line ends are no spaces.
fn split_spaces(text: &str) -> (&str, &str, &str) {
    let unspaced = text.trim_start_matches(is_space);
    let words = unspaced.trim_end_matches(is_space);
    (&text[..text.len() - unspaced.len()], words, &unspaced[words.len()..])
}

/// A text with `tag` at its end, in place of any tags it had. The tag goes inside closing HTML tags,
/// and never where the host would take it for a label.
pub fn set_tag(text: &str, tag: &Tag) -> String {
    let text = strip_tags(text);
    let mut body = text.trim_ascii_end();
    while let Some(closing) = closing_element(body) {
        body = body[..closing].trim_ascii_end();
    }
    let gap = if body.ends_with(']') { " " } else { "" };
    format!("{body}{gap}{{{tag}}}{}", &text[body.len()..])
}

/// Where the `</name>` starts that `text` ends with.
fn closing_element(text: &str) -> Option<usize> {
    let unnamed = text.strip_suffix('>')?.trim_end_matches(|letter: char| letter.is_ascii_alphanumeric());
    unnamed.strip_suffix("</").map(str::len)
}
