//! The tokens of a tag, from its plain form.

use logos::Logos;

#[derive(Clone, Copy, PartialEq, Eq, Logos)]
#[logos(utf8 = false)]
#[logos(subpattern letter = br"[a-z_\x80-\xff]")]
pub(super) enum Token {
    #[regex(" +")]
    Space,
    #[regex(r"[0-9]+(\+|[-~][0-9]*)?")]
    Interval,
    /// `ed` and the first interval of its expression.
    #[regex(r"ed[0-9]+(\+|[-~][0-9]*)?", priority = 10)]
    Escalation,
    /// A keyword or a name.
    #[regex(b"(?&letter)((?&letter)|[0-9]|-(?&letter))*")]
    Word,
    /// A keyword that can't be a name.
    #[regex(r"\?\?|nat([<>]=?|=)ed")]
    Symbols,
    #[regex(" *, *")]
    Comma,
    #[regex(r" *\| *")]
    Or,
    #[token("!")]
    Not,
    #[token(">")]
    Target,
    /// Stands for whatever is no token.
    Invalid,
}
