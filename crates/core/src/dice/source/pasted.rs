//! A text whose bytes remember where they came from.

use std::ops::Range;

use crate::Span;

/// A text with data pasted in.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Pasted {
    pub text: String,
    /// One for each byte of `text`.
    pub(super) origins: Vec<Origin>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Origin {
    pub span: Span,
    /// Which of the expansion's references pasted it.
    pub reference: Option<u32>,
}

impl Pasted {
    pub(super) fn new(notation: &str) -> Self {
        let mut origins = Vec::with_capacity(notation.len());
        let mut start = 0;
        for character in notation.chars() {
            let span = Span { start, end: start + character.len_utf16() as u32 };
            origins.resize(origins.len() + character.len_utf8(), Origin { span, reference: None });
            start = span.end;
        }
        Pasted { text: notation.into(), origins }
    }

    pub(super) fn span(&self, bytes: Range<usize>) -> Span {
        match self.origins.get(bytes) {
            Some([first, .., last]) => first.span.to(last.span),
            Some([only]) => only.span,
            _ => Span::default(),
        }
    }

    pub(super) fn copy(&mut self, from: &Pasted, bytes: Range<usize>) {
        self.text.push_str(&from.text[bytes.clone()]);
        self.origins.extend_from_slice(&from.origins[bytes]);
    }

    pub(super) fn push(&mut self, text: &str, origin: Origin) {
        self.text.push_str(text);
        self.origins.resize(self.text.len(), origin);
    }
}
