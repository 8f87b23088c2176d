//! The words of a formula, and of the statements around it.

use logos::{Lexer, Logos};

/// A word, and its text.
#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(skip r"[ \t\r\n\u{a0}\u{feff}]+")]
#[logos(skip(r"#[^\r\n]*", allow_greedy = true))]
pub enum Token<'s> {
    /// A keyword or a piece of punctuation.
    #[regex("if|then|else|match|and|or|not", priority = 10)]
    #[regex(r"[-+*/%^&(){},.:=<>]|[=!<>]=")]
    #[regex("−|–", |_| "-")]
    #[token("×", |_| "*")]
    Mark(&'s str),

    /// A name, without its backticks.
    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    #[regex(r"`[^`\x00-\x1f]+`", unquote)]
    Name(&'s str),

    /// Digits, with no sign.
    #[regex(r"[0-9]+(\.[0-9]+)?|\.[0-9]+")]
    Number(&'s str),

    /// A text, without its quotes.
    #[regex(r#""[^"\r\n]*"|'[^'\r\n]*'|“[^”\r\n]*”"#, unquote)]
    Text(&'s str),
}

impl<'s> Token<'s> {
    /// Its text, whatever its kind.
    pub fn text(self) -> &'s str {
        let (Token::Mark(text) | Token::Name(text) | Token::Number(text) | Token::Text(text)) = self;
        text
    }
}

fn unquote<'s>(lexer: &Lexer<'s, Token<'s>>) -> &'s str {
    let mut characters = lexer.slice().chars();
    characters.next();
    characters.next_back();
    characters.as_str()
}
