//! From a ruleset's text to its syntax tree. `docs/rulesets.md` gives the grammar.

pub mod ast;
mod formula;
mod source;
mod statement;
mod token;

use chumsky::error::RichPattern;
use chumsky::prelude::*;

use self::ast::{Document, Name, Place};
pub use self::source::Source;
use self::token::Token;
use super::codes::{RULESET_SYNTAX, RULESET_TOO_LARGE};
use super::limits::{MAX_NESTING, MAX_RULESET_BYTES};
use crate::{Diagnostic, Result};

type Tokens<'s> = &'s [Token<'s>];
type Extra<'s> = extra::Err<Rich<'s, Token<'s>>>;
type Piece<'s, T> = Boxed<'s, 's, Tokens<'s>, T, Extra<'s>>;

/// Cuts a ruleset into tokens, and refuses one that is too long or too deep to parse.
pub fn lex(text: &str) -> Result<Source<'_>> {
    if text.len() > MAX_RULESET_BYTES {
        let message = format!("the ruleset is longer than {MAX_RULESET_BYTES} bytes");
        return Err(Diagnostic::error(RULESET_TOO_LARGE, message));
    }
    let source = Source::new(text)?;
    check_nesting(&source)?;
    Ok(source)
}

pub fn parse<'s>(source: &'s Source<'s>) -> Result<Document<'s>> {
    statement::document().parse(source.tokens()).into_result().map_err(|errors| unexpected(source, &errors[0]))
}

/// The parser recurses at each bracket, `if` and `match`. The last two count as open until their formula ends.
fn check_nesting(source: &Source) -> Result<()> {
    let mut depths_inside_brackets = Vec::new();
    let mut depth = 0;
    for (index, token) in source.tokens().iter().enumerate() {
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
            return Err(source.error(RULESET_TOO_LARGE, message, Place::from(index..index + 1)));
        }
    }
    Ok(())
}

fn unexpected(source: &Source, error: &Rich<Token>) -> Box<Diagnostic> {
    let mut expected: Vec<String> = Vec::new();
    for pattern in error.expected() {
        let description = match pattern {
            RichPattern::Token(token) => format!("`{}`", token.text()),
            RichPattern::Label(label) => label.to_string(),
            _ => continue,
        };
        if !expected.contains(&description) {
            expected.push(description);
        }
    }
    let start = error.span().start;
    let found = source.tokens().get(start);
    let found_text = found.map_or("the end of the ruleset".to_owned(), |token| format!("`{}`", token.text()));
    let message = format!("expected {}, but found {found_text}", expected.join(" or "));
    let diagnostic = source.error(RULESET_SYNTAX, message, Place::from(start..start + 1));
    match found {
        _ if start == 0 => diagnostic.hint(r#"A ruleset starts: ruleset "Name" version "1" in sheet_version"#),
        Some(Token::Mark("=")) => diagnostic.hint("To compare, write `==`. Or is the formula before this unfinished?"),
        _ => diagnostic,
    }
}

/// A keyword or a piece of punctuation.
fn mark<'s>(text: &'static str) -> Piece<'s, ()> {
    just(Token::Mark(text)).ignored().boxed()
}

fn name<'s>() -> Piece<'s, Name<'s>> {
    select! { Token::Name(text) = extra => Name { text, place: extra.span() } }.labelled("a name").boxed()
}
