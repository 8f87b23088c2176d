//! A ruleset's text and tokens, and the way back from a place among the tokens to the text.

use std::ops::Range;

use logos::Logos;

use super::ast::Place;
use super::token::Token;
use crate::sheet::codes::RULESET_SYNTAX;
use crate::{Diagnostic, Result, Span};

pub struct Source<'s> {
    text: &'s str,
    tokens: Vec<Token<'s>>,
    /// The bytes of each token.
    ranges: Vec<Range<usize>>,
}

impl<'s> Source<'s> {
    pub(super) fn new(text: &'s str) -> Result<Self> {
        let mut source = Source { text, tokens: Vec::new(), ranges: Vec::new() };
        for (token, bytes) in Token::lexer(text).spanned() {
            source.tokens.push(token.map_err(|()| source.stray_character(bytes.start))?);
            source.ranges.push(bytes);
        }
        Ok(source)
    }

    pub(super) fn tokens(&self) -> &[Token<'s>] {
        &self.tokens
    }

    /// The text at a place, on one line and without comments.
    pub fn quote(&self, place: Place) -> String {
        let mut quoted = String::new();
        let mut end = None;
        for bytes in &self.ranges[place.into_range()] {
            if end.replace(bytes.end).is_some_and(|end| end < bytes.start) {
                quoted.push(' ');
            }
            quoted.push_str(&self.text[bytes.clone()]);
        }
        quoted
    }

    pub fn error(&self, code: &'static str, message: String, place: Place) -> Box<Diagnostic> {
        let bytes = match self.ranges.get(place.into_range()) {
            Some([first, .., last]) => first.start..last.end,
            Some([only]) => only.clone(),
            _ => self.ranges.last().map_or(0..0, |last| last.end..last.end),
        };
        self.locate(Diagnostic::error(code, message), bytes)
    }

    fn stray_character(&self, start: usize) -> Box<Diagnostic> {
        let character = self.text[start..].chars().next().unwrap_or_default();
        let message = match character {
            '"' | '\'' | '“' | '`' => format!("this {character} is not closed on its line"),
            _ => format!("`{character}` (U+{:04X}) has no meaning in a ruleset", u32::from(character)),
        };
        self.locate(Diagnostic::error(RULESET_SYNTAX, message), start..start + character.len_utf8())
    }

    fn locate(&self, mut diagnostic: Box<Diagnostic>, bytes: Range<usize>) -> Box<Diagnostic> {
        let before = &self.text.as_bytes()[..bytes.start];
        let count = |end: u8| before.iter().filter(|&&byte| byte == end).count() as u32;
        diagnostic.line = Some(1 + count(b'\n').max(count(b'\r')));
        diagnostic.at(Span::of(self.text, bytes))
    }
}
