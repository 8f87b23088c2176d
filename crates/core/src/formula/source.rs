//! A user's text and its tokens, and the way back from a place among the tokens to the text.

use std::ops::Range;

use chumsky::Parser;
use chumsky::error::{Rich, RichPattern};
use itertools::Itertools;
use logos::Logos;

use super::ast::{Name, Place};
use super::grammar::Piece;
use super::limits::MAX_NESTING;
use super::token::Token;
use crate::{Diagnostic, Result, Span, near_miss};

/// What sets one language that embeds formulas apart from another.
pub struct Language {
    /// What messages call a text in it, such as "ruleset".
    pub noun: &'static str,
    /// The words that it reserves, beside those of formulas. In backticks they are names.
    pub keywords: &'static [&'static str],
    /// The hint for a text that goes wrong at its first word.
    pub opening: &'static str,
    /// The code for a text that does not follow the grammar.
    pub syntax_code: &'static str,
    /// The code for one that is too long or too deep.
    pub too_large_code: &'static str,
    /// The longest text, in bytes.
    pub max_bytes: usize,
}

/// A text that has been cut into tokens.
pub struct Source<'s> {
    language: &'static Language,
    text: &'s str,
    tokens: Vec<Token<'s>>,
    /// The bytes of each token.
    ranges: Vec<Range<usize>>,
}

impl<'s> Source<'s> {
    /// Cuts a text into tokens, and refuses one that is too long or too deep to parse.
    pub fn lex(text: &'s str, language: &'static Language) -> Result<Self> {
        if text.len() > language.max_bytes {
            let message = format!("the {} is longer than {} bytes", language.noun, language.max_bytes);
            return Err(Diagnostic::error(language.too_large_code, message).param("limit", language.max_bytes));
        }
        let mut source = Source { language, text, tokens: Vec::new(), ranges: Vec::new() };
        for (token, bytes) in Token::lexer(text).spanned() {
            source.tokens.push(match token.map_err(|()| source.stray_character(bytes.start))? {
                Token::Name(word) if language.keywords.contains(&&text[bytes.clone()]) => Token::Mark(word),
                token => token,
            });
            source.ranges.push(bytes);
        }
        source.check_nesting()?;
        Ok(source)
    }

    /// Parses the whole text. The error is the first place where it leaves the grammar.
    pub fn parse<T>(&'s self, grammar: Piece<'s, T>) -> Result<T> {
        grammar.parse(&self.tokens).into_result().map_err(|errors| self.unexpected(&errors[0]))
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

    /// An error at a place, with its span and line.
    pub fn error(&self, code: &'static str, message: String, place: Place) -> Box<Diagnostic> {
        self.locate(Diagnostic::error(code, message), self.bytes(place))
    }

    /// The bytes of the text at a place. Past the last token, that is the empty range at its end.
    pub fn bytes(&self, place: Place) -> Range<usize> {
        match self.ranges.get(place.into_range()) {
            Some([first, .., last]) => first.start..last.end,
            Some([only]) => only.clone(),
            _ => self.ranges.last().map_or(0..0, |last| last.end..last.end),
        }
    }

    /// The error for a `kind` of name that is not declared, with a hint if it is near one that is `known`.
    pub fn unknown(
        &self,
        code: &'static str,
        kind: &str,
        name: Name,
        known: &mut dyn Iterator<Item = &str>,
    ) -> Box<Diagnostic> {
        let error = self.error(code, format!("there is no {kind} `{}`", name.text), name.place);
        let error = error.param("kind", kind).param("name", name.text);
        match near_miss(name.text, known) {
            Some(meant) => error.hint(format!("Did you mean `{meant}`?")).param("meant", meant),
            None => error,
        }
    }

    /// The parser recurses at each bracket, `if` and `match`. The last two count as open until their formula ends.
    fn check_nesting(&self) -> Result<()> {
        let mut depths_inside_brackets = Vec::new();
        let mut depth = 0;
        for (index, token) in self.tokens.iter().enumerate() {
            match token {
                Token::Mark("if" | "match") => depth += 1,
                Token::Mark("(" | "{") => {
                    depth += 1;
                    depths_inside_brackets.push(depth);
                }
                Token::Mark(")" | "}") => depth = depths_inside_brackets.pop().map_or(0, |inside| inside - 1),
                Token::Mark("," | "=") => depth = depths_inside_brackets.last().copied().unwrap_or(0),
                _ => {}
            }
            if depth > MAX_NESTING {
                let message = format!("more than {MAX_NESTING} brackets, `if`s and `match`es are open here");
                return Err(self
                    .error(self.language.too_large_code, message, Place::from(index..index + 1))
                    .param("limit", MAX_NESTING));
            }
        }
        Ok(())
    }

    fn unexpected(&self, error: &Rich<Token>) -> Box<Diagnostic> {
        let descriptions = error.expected().filter_map(|pattern| match pattern {
            RichPattern::Token(token) => Some(format!("`{}`", token.text())),
            RichPattern::Label(label) => Some(label.to_string()),
            _ => None,
        });
        let expected = descriptions.unique().join(" or ");
        let start = error.span().start;
        let token = self.tokens.get(start);
        let found = token
            .map_or_else(|| format!("the end of the {}", self.language.noun), |token| format!("`{}`", token.text()));
        let message = format!("expected {expected}, but found {found}");
        let error = self.error(self.language.syntax_code, message, Place::from(start..start + 1));
        let error = error.param("expected", expected).param("found", found);
        match token {
            _ if start == 0 => error.hint(self.language.opening),
            Some(Token::Mark("=")) => error.hint("To compare, write `==`. Or is the formula before this unfinished?"),
            _ => error,
        }
    }

    fn stray_character(&self, start: usize) -> Box<Diagnostic> {
        let character = self.text[start..].chars().next().unwrap_or_default();
        let message = match character {
            '"' | '\'' | '“' | '`' => format!("this {character} is not closed on its line"),
            _ => format!("`{character}` (U+{:04X}) has no meaning in a {}", u32::from(character), self.language.noun),
        };
        self.locate(
            Diagnostic::error(self.language.syntax_code, message).param("character", character),
            start..start + character.len_utf8(),
        )
    }

    /// Gives a diagnostic the span and line of some bytes of the text.
    pub fn locate(&self, mut diagnostic: Box<Diagnostic>, bytes: Range<usize>) -> Box<Diagnostic> {
        let before = &self.text.as_bytes()[..bytes.start];
        let count = |end: u8| before.iter().filter(|&&byte| byte == end).count() as u32;
        diagnostic.line = Some(1 + count(b'\n').max(count(b'\r')));
        diagnostic.at(Span::of(self.text, bytes))
    }
}
