//! The words of a ruleset.

use logos::{Lexer, Logos};

#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(skip r"[ \t\r\n\u{a0}\u{feff}]+")]
#[logos(skip(r"#[^\r\n]*", allow_greedy = true))]
pub enum Token<'s> {
    /// A keyword or a piece of punctuation.
    #[regex("ruleset|input|momentary|let|function|table|targets|link|section|migrate|on", priority = 10)]
    #[regex("if|then|else|match|keep|and|or|not", priority = 10)]
    #[regex(r"[-+*/&(){},.:=<>]|[=!<>]=")]
    #[regex("−|–", |_| "-")]
    #[token("×", |_| "*")]
    Mark(&'s str),

    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    #[regex(r"`[^`\x00-\x1f]+`", unquote)]
    Name(&'s str),

    #[regex(r"[0-9]+(\.[0-9]+)?|\.[0-9]+")]
    Number(&'s str),

    #[regex(r#""[^"\r\n]*"|'[^'\r\n]*'|“[^”\r\n]*”"#, unquote)]
    Text(&'s str),
}

impl<'s> Token<'s> {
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
