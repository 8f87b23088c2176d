//! The tokens of a text as an editor colours them, however faulty or unfinished it is.

use std::ops::Range;

use logos::{Lexer, Logos};
use serde::Serialize;

use super::token::{Reading, Token};
use crate::dice::dialect::{Dialect, Pasting, Rules};
use crate::dice::limits::MAX_LENGTH;
use crate::dice::repeats::prefix;
use crate::dice::source::{foundry, query, roll20};
use crate::{Span, Utf16Index};

/// What a token is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TokenKind {
    /// `2`, `.5`
    Number,
    /// `d`, `d%`, `dF`
    Dice,
    /// `kh`, `!`
    Modifier,
    /// `>=`
    Comparator,
    /// `+`, `vs`
    Operator,
    /// A parenthesis, a brace, or a bracket of an inline roll or a list of faces.
    Bracket,
    /// `,`
    Comma,
    /// The name of a function.
    Function,
    /// A variable with its `@`, or as much of one as is typed.
    Variable,
    /// Roll20's `?{…}`.
    Query,
    /// `[fire]`
    Label,
    /// `# attack`, `&{tracker}`
    Comment,
    /// The `6x` of `6x 4d6kh3`.
    Repeat,
    /// What the dialect can't read.
    Unknown,
}

/// One token of a notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct NotationToken {
    /// What it is for.
    pub kind: TokenKind,
    /// Where it starts, in UTF-16 units.
    pub start: u32,
    /// Where it ends.
    pub end: u32,
}

/// The tokens of any text, in order and without its spaces. No data is pasted in, and what lies past the length of a
/// notation is one unknown token.
///
/// ```
/// use dicewright_core::dice::{Dialect, TokenKind::*, tokenize};
///
/// let kinds: Vec<_> = tokenize("4d6d1+@", Dialect::Standard).iter().map(|token| token.kind).collect();
/// assert_eq!(kinds, [Number, Dice, Number, Modifier, Number, Operator, Variable]);
/// ```
pub fn tokenize(text: &str, dialect: Dialect) -> Vec<NotationToken> {
    let fitting = (0..=text.len().min(MAX_LENGTH)).rfind(|&byte| text.is_char_boundary(byte)).unwrap_or(0);
    let mut lexer = Token::lexer_with_extras(&text[..fitting], Reading::new(dialect.rules()));
    let mut found: Vec<(TokenKind, Range<usize>)> = Vec::new();
    if let Some(repeat) = prefix(lexer.source()) {
        lexer.bump(repeat.bytes.end);
        found.push((TokenKind::Repeat, repeat.bytes));
    }
    let mut term = Term::default();
    while let Some((kind, mut bytes)) = next(&mut lexer, &mut term) {
        // What is unknown takes in the rest of its word: the `f` of `fire` is no modifier.
        while kind == TokenKind::Unknown
            && let Some((_, last)) = found.pop_if(|(kind, last)| {
                let is_word = || text.as_bytes()[last.start..=last.end].iter().all(u8::is_ascii_alphabetic);
                last.end == bytes.start && (*kind == TokenKind::Unknown || is_word())
            })
        {
            bytes.start = last.start;
        }
        found.push((kind, bytes));
    }
    found.extend((fitting < text.len()).then_some((TokenKind::Unknown, fitting..text.len())));

    let index = Utf16Index::new(text);
    let token = |(kind, bytes)| {
        let Span { start, end } = index.span(bytes);
        NotationToken { kind, start, end }
    };
    found.into_iter().map(token).collect()
}

fn next(lexer: &mut Lexer<Token>, term: &mut Term) -> Option<(TokenKind, Range<usize>)> {
    let (token, start) = (lexer.next()?, lexer.span().start);
    let (text, rules) = (lexer.source(), lexer.extras.rules);
    let (kind, end) = match (reference(text, start, rules), token) {
        (Some(reference), _) => reference,
        (None, Ok(token)) => (term.kind_of(token, rules), lexer.span().end),
        (None, Err(())) => unreadable(text, lexer.span()),
    };
    lexer.bump(end.saturating_sub(lexer.span().end));
    Some((kind, start..lexer.span().end))
}

/// The kind and the end of the variable or query that starts at a byte, in a dialect that pastes them.
fn reference(text: &str, start: usize, rules: &Rules) -> Option<(TokenKind, usize)> {
    match rules.paste? {
        Pasting::Once => text[start..].starts_with('@').then(|| (TokenKind::Variable, foundry::path_end(text, start))),
        Pasting::Repeated if text[start..].starts_with("?{") => {
            Some((TokenKind::Query, query::fields(text, start).map_or(text.len(), |(_, end)| end)))
        }
        Pasting::Repeated => roll20::reference_at(text, start).map(|(_, end)| (TokenKind::Variable, end)),
    }
}

/// The kind and the end of what is no token, or not one yet.
fn unreadable(text: &str, bytes: Range<usize>) -> (TokenKind, usize) {
    let rest = &text[bytes.start..];
    let until = |ends: fn(char) -> bool| bytes.end + text[bytes.end..].find(ends).unwrap_or(text.len() - bytes.end);
    match &text[bytes.clone()] {
        "@{" => (TokenKind::Variable, until(|next| next == '\n')),
        "[" => (TokenKind::Label, until(|next| next == '[')),
        _ if rest.starts_with('@') => (TokenKind::Variable, bytes.end),
        _ if rest.starts_with(char::is_alphabetic) => (TokenKind::Unknown, until(|next| !next.is_alphabetic())),
        _ => (TokenKind::Unknown, bytes.end),
    }
}

/// As much of the grammar as tells the `d` that rolls from the `d` that drops.
#[derive(Default)]
struct Term {
    /// The term so far has dice or is a group, so a modifier can follow.
    is_pool: bool,
    /// The same for each term that an open bracket is in.
    outer: Vec<bool>,
}

impl Term {
    fn kind_of(&mut self, token: Token, rules: &Rules) -> TokenKind {
        use Token::*;
        match token {
            Number(_) => TokenKind::Number,
            Variable(_) => TokenKind::Variable,
            Word(word) if word.function.is_some() && !(self.is_pool && word.modifier.is_some()) => TokenKind::Function,
            Word(word) if word.head.is_some() && !(self.is_pool && word.modifier.is_some()) => {
                self.is_pool = true;
                TokenKind::Dice
            }
            Word(_) | Advantage | Disadvantage => TokenKind::Modifier,
            Comparator(_) => TokenKind::Comparator,
            Plus | Minus | Times | Divide | Remainder | Power | Versus | Comma => {
                self.is_pool = false;
                if token == Comma { TokenKind::Comma } else { TokenKind::Operator }
            }
            OpenParenthesis | OpenBrace | OpenInline | OpenFaces => {
                self.outer.push(std::mem::take(&mut self.is_pool));
                TokenKind::Bracket
            }
            CloseParenthesis | CloseBrace | CloseInline | CloseFaces => {
                self.is_pool = self.outer.pop().unwrap_or(false) || (token == CloseBrace && !rules.loose_parameters);
                TokenKind::Bracket
            }
            Label(_) => TokenKind::Label,
            Comment | End => TokenKind::Comment,
        }
    }
}
