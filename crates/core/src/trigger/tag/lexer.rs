//! The tokens of a tag, from its plain form.

use logos::Logos;

use super::{AT_LEAST, AT_MOST, BELOW, Relation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Logos)]
#[logos(subpattern letter = r"[a-z_\u{80}-\u{10ffff}]")]
pub enum Token<'s> {
    /// It means "and", so it is no filler.
    #[regex("[ \n]+")]
    Space,
    #[regex("[0-9]+")]
    Number(&'s str),
    /// `ed` and the digits of its first number.
    #[regex("ed[0-9]+", |lexer| lexer.slice().strip_prefix("ed"), priority = 10)]
    Escalation(&'s str),
    /// A keyword or a name.
    #[regex("(?&letter)((?&letter)|[0-9]|-(?&letter))*")]
    Word(&'s str),
    #[token("??")]
    Unknown,
    #[token("<", |_| BELOW)]
    #[token("<=", |_| AT_MOST)]
    #[token(">=", |_| AT_LEAST)]
    Sign(Relation),
    #[token("=")]
    Equals,
    /// A sign, or the mark of a target's flag.
    #[token(">")]
    Greater,
    #[token("+")]
    Plus,
    #[regex("[-~]")]
    Dash,
    #[token(".")]
    Dot,
    #[token(",")]
    Comma,
    #[token("|")]
    Or,
    #[token("!")]
    Not,
    /// Stands for whatever is no token.
    Invalid,
}
