//! The shape that CHOOSE arguments and groupings share. It knows no primitive or qualifier by name.
//!
//! ```text
//! list    = term { "|" term }
//! term    = operand { "," operand }
//! operand = words [ "[" list "]" ]
//! words   = ( text | group ) { text | group }
//! group   = "(" { group | anything but a parenthesis } ")"
//! ```

use std::ops::Range;

use chumsky::error::Cheap;
use chumsky::prelude::*;
use logos::Logos;

use crate::catalog::codes;
use crate::catalog::limits::MAX_NESTING;
use crate::catalog::text::quote;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
enum Lexeme {
    #[token("|")]
    Pipe,
    #[token(",")]
    Comma,
    #[token("[")]
    OpenBracket,
    #[token("]")]
    CloseBracket,
    #[token("(")]
    OpenParen,
    #[token(")")]
    CloseParen,
    #[regex(r"[^|,\[\]()]+")]
    Text,
}

/// Terms joined by `|`, each of operands joined by `,`.
pub type List<'t> = Vec<Vec<Operand<'t>>>;

#[derive(Clone, Debug)]
pub struct Operand<'t> {
    pub whole: &'t str,
    /// What stands before any bracket.
    pub head: &'t str,
    /// What stands in its brackets; empty if it has none.
    pub inner: List<'t>,
}

impl<'t> Operand<'t> {
    /// The text in its brackets.
    pub fn argument(&self) -> Option<&'t str> {
        self.whole.get(self.head.len() + 1..self.whole.len() - 1)
    }
}

/// Why a text has not the shape, and the piece of it at fault.
pub struct Fault<'t> {
    /// Set if it is a limit that refuses the text.
    pub code: Option<&'static str>,
    pub message: String,
    pub at: &'t str,
}

pub fn parse(text: &str) -> Result<List<'_>, Fault<'_>> {
    let (mut lexemes, mut starts) = (Vec::new(), Vec::new());
    let mut open: Vec<Range<usize>> = Vec::new();
    for (lexeme, range) in Lexeme::lexer(text).spanned() {
        let lexeme = lexeme.unwrap_or(Lexeme::Text);
        // Brackets mean nothing inside parentheses.
        let in_group = open.last().is_some_and(|last| &text[last.clone()] == "(");
        match (lexeme, in_group) {
            (Lexeme::OpenParen, _) | (Lexeme::OpenBracket, false) => open.push(range.clone()),
            (Lexeme::CloseParen, true) | (Lexeme::CloseBracket, false) => _ = open.pop(),
            _ => {}
        }
        if open.len() > MAX_NESTING {
            let message = format!("parentheses and brackets nest more than {MAX_NESTING} deep");
            return Err(Fault { code: Some(codes::CATALOG_LIMIT), message, at: &text[range] });
        }
        lexemes.push(lexeme);
        starts.push(range.start);
    }
    starts.push(text.len());

    let slice = |span: SimpleSpan| &text[starts[span.start]..starts[span.end]];
    let parsed = list(&slice).parse(&lexemes[..]).into_result();
    parsed.map_err(|errors| {
        let position = errors.first().map_or(0, |error| error.span().start).min(lexemes.len());
        let found = slice((position..lexemes.len().min(position + 1)).into());
        let before = position.checked_sub(1).map(|before| lexemes[before]);
        let (message, at) = match (before, lexemes.get(position), open.pop()) {
            (_, None, Some(opener)) => (format!("{} is not closed", quote(&text[opener.clone()])), &text[opener]),
            (None, None, _) => ("nothing is given".into(), found),
            (_, None, _) => ("nothing follows the last separator".into(), slice((position - 1..position).into())),
            (Some(Lexeme::OpenBracket), Some(Lexeme::CloseBracket), _) => ("the brackets are empty".into(), found),
            (None | Some(Lexeme::Pipe | Lexeme::Comma | Lexeme::OpenBracket), ..) => {
                (format!("something is missing before {}", quote(found)), found)
            }
            (_, Some(Lexeme::CloseBracket | Lexeme::CloseParen), _) => {
                (format!("{} closes nothing", quote(found)), found)
            }
            _ => (format!("{} follows a closing bracket", quote(found)), found),
        };
        Fault { code: None, message, at }
    })
}

fn list<'p, 't: 'p>(
    slice: &'p dyn Fn(SimpleSpan) -> &'t str,
) -> impl Parser<'p, &'p [Lexeme], List<'t>, extra::Err<Cheap>> {
    let group = recursive(|group| {
        let plain = any().filter(|lexeme| !matches!(lexeme, Lexeme::OpenParen | Lexeme::CloseParen)).ignored();
        plain.or(group).repeated().delimited_by(just(Lexeme::OpenParen), just(Lexeme::CloseParen))
    });
    let words = just(Lexeme::Text).ignored().or(group).repeated().at_least(1).to_span();
    recursive(move |list| {
        let inner = list.delimited_by(just(Lexeme::OpenBracket), just(Lexeme::CloseBracket));
        let operand = words.then(inner.or_not()).map_with(move |(head, inner): (_, Option<List>), extra| Operand {
            whole: slice(extra.span()),
            head: slice(head),
            inner: inner.unwrap_or_default(),
        });
        let term = operand.separated_by(just(Lexeme::Comma)).at_least(1).collect::<Vec<_>>();
        term.separated_by(just(Lexeme::Pipe)).at_least(1).collect()
    })
}
