//! The tokens of a tag. A tag that was saved in HTML has entities for some of its characters.

use logos::Logos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Logos)]
#[logos(subpattern space = r"([ \t\r\n\u{a0}\u{2000}-\u{200b}\u{202f}\u{feff}]|&nbsp;)")]
#[logos(subpattern letter = r"[a-zA-Z_\u{c0}-\u{1fff}\u{3040}-\u{d7ff}]")]
#[logos(subpattern greater = r"(>|&gt;)")]
pub(super) enum Token {
    #[regex("(?&space)+")]
    Space,
    #[regex("[0-9]+", |lexer| number(lexer.slice()))]
    Number(i32),
    /// `ed` and the first number of its expression.
    #[regex("[eE][dD][0-9]+", |lexer| number(&lexer.slice()[2..]), priority = 10)]
    Escalation(i32),
    /// A keyword or a name.
    #[regex("(?&letter)((?&letter)|[0-9]|-(?&letter))*")]
    #[regex("[nN][aA][tT]((<|&lt;|(?&greater))=?|=)[eE][dD]")]
    Word,
    #[token("??")]
    Unknown,
    #[token("+")]
    Plus,
    #[regex(r"[-\u{2010}-\u{2015}\u{2212}]|&[mn]dash;")]
    Dash,
    #[token(",")]
    Comma,
    #[token("|")]
    Or,
    #[token("!")]
    Not,
    #[regex("(?&greater)")]
    Target,
    /// Stands for whatever is no token.
    Invalid,
}

/// Sixteen bits are more than any die has, and leave room for the open ends of an interval.
fn number(digits: &str) -> Option<i32> {
    digits.parse::<u16>().ok().map(i32::from)
}
