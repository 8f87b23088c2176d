//! Reads a trigger's words into the same tree as a tag.

use super::{Locale, Tag};

#[derive(Default)]
pub struct Prose {
    /// Best first; none if the text is no condition on this roll.
    pub readings: Vec<Tag>,
    /// The stretches of the text that became `??`.
    pub unread: Vec<String>,
}

/// No words are understood yet, so a text without a tag is no condition.
pub fn read(_text: &str, _locale: Locale) -> Prose {
    Prose::default()
}
