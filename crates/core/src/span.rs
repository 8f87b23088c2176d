//! Places in a text. Lexers work in byte ranges; whatever leaves a module is a [`Span`].

use std::ops::Range;

use serde::Serialize;

/// A place in a text, in UTF-16 units, so that `text.slice(start, end)` is the place in JavaScript.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Span {
    /// The first unit.
    pub start: u32,
    /// One past the last unit.
    pub end: u32,
}

impl Span {
    /// The span of a byte range of `text`. For many ranges of one text, use a [`Utf16Index`].
    pub fn of(text: &str, bytes: Range<usize>) -> Self {
        Utf16Index::new(text).span(bytes)
    }

    /// From the start of this span to the end of whichever ends later.
    pub fn to(self, other: Span) -> Self {
        Span { start: self.start, end: self.end.max(other.end) }
    }

    /// The part of `text` that the span covers.
    ///
    /// ```
    /// use dicewright_core::Span;
    ///
    /// assert_eq!(Span { start: 2, end: 5 }.slice("🎲1d6+2"), "1d6");
    /// ```
    pub fn slice(self, text: &str) -> &str {
        let byte_at = |unit: u32| {
            let mut units = 0;
            let found = text.char_indices().find(|(_, character)| {
                units += character.len_utf16() as u32;
                units > unit
            });
            found.map_or(text.len(), |(byte, _)| byte)
        };
        text.get(byte_at(self.start)..byte_at(self.end)).unwrap_or("")
    }
}

/// Converts the byte offsets of one text to UTF-16 offsets, each in logarithmic time.
#[derive(Clone, Debug)]
pub struct Utf16Index {
    /// For each non-ASCII character: where its bytes end, and how many more bytes than units precede that.
    surplus: Vec<(usize, usize)>,
}

impl Utf16Index {
    /// Indexes `text`. An ASCII text allocates nothing.
    pub fn new(text: &str) -> Self {
        let mut surplus = Vec::new();
        if !text.is_ascii() {
            let mut extra = 0;
            for (byte, character) in text.char_indices().filter(|(_, character)| !character.is_ascii()) {
                extra += character.len_utf8() - character.len_utf16();
                surplus.push((byte + character.len_utf8(), extra));
            }
        }
        Utf16Index { surplus }
    }

    /// The UTF-16 offset of a byte offset.
    pub fn offset(&self, byte: usize) -> u32 {
        let before = self.surplus.partition_point(|&(end, _)| end <= byte);
        let extra = self.surplus[..before].last().map_or(0, |&(_, extra)| extra);
        (byte - extra) as u32
    }

    /// The span of a byte range.
    pub fn span(&self, bytes: Range<usize>) -> Span {
        Span { start: self.offset(bytes.start), end: self.offset(bytes.end) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_boundary_converts_and_slices_back() {
        let text = "aé−🎲z";
        for (byte, character) in text.char_indices() {
            let span = Span::of(text, byte..byte + character.len_utf8());
            assert_eq!(span.start as usize, text[..byte].encode_utf16().count());
            assert_eq!(span.slice(text), character.to_string());
        }
    }
}
