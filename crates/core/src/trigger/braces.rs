//! Where a text's tags stand, and how to take them out or put one in.

use std::ops::Range;

use super::Tag;

/// The byte ranges of a text's tags, braces included, in one pass. The host's braces are left out: a
/// label right after `]`, anything inside `[[...]]`, and `{{...}}`.
pub(super) fn find_tags(text: &str) -> Vec<Range<usize>> {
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
            if !is_hosts && !text[..start].ends_with(']') {
                tags.push(start..at);
            }
        }
    }
    tags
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
    let Some(first) = tags.first() else { return text.into() };
    let mut stripped = String::from(&text[..first.start]);
    let mut space = None;
    for (index, tag) in tags.iter().enumerate() {
        let after = &text[tag.end..tags.get(index + 1).map_or(text.len(), |next| next.start)];
        while let Some(last) = stripped.chars().next_back().filter(|&last| is_space(last)) {
            space = Some(last);
            stripped.pop();
        }
        space = space.or(after.chars().next().filter(|&next| is_space(next)));
        let after = after.trim_start_matches(is_space);
        if let Some(next) = after.chars().next() {
            let starts_line = stripped.is_empty() || stripped.ends_with('\n');
            stripped.extend(space.take().filter(|_| !starts_line && !".,;:!?…)]\r\n".contains(next)));
            stripped.push_str(after);
        }
    }
    stripped
}

fn is_space(character: char) -> bool {
    character.is_whitespace() && !matches!(character, '\r' | '\n')
}

/// A text with `tag` at its end, in place of any tags it had. The tag goes inside closing HTML tags,
/// and never where the host would take it for a label.
pub fn set_tag(text: &str, tag: &Tag) -> String {
    let text = strip_tags(text);
    let mut body = text.trim_end();
    while let Some(closing) = closing_element(body) {
        body = body[..closing].trim_end();
    }
    let gap = if body.ends_with(']') { " " } else { "" };
    format!("{body}{gap}{{{tag}}}{}", &text[body.len()..])
}

/// Where the `</name>` starts that `text` ends with.
fn closing_element(text: &str) -> Option<usize> {
    let unnamed = text.strip_suffix('>')?.trim_end_matches(|letter: char| letter.is_ascii_alphanumeric());
    unnamed.strip_suffix("</").map(str::len)
}
