//! From text to tree.

mod builder;
mod fault;
mod grammar;
mod lexer;
mod postfix;
mod word;

use std::cell::OnceCell;

use chumsky::Parser;
use chumsky::extra::SimpleState;
use chumsky::input::Stream;

use self::builder::Builder;
use self::lexer::{Tokens, lex};
use super::Dialect;
use super::source::Source;
use super::tree::Tree;
use crate::Result;

thread_local! {
    /// Building a grammar takes longer than most parses, so each dialect's is built once.
    static GRAMMARS: [OnceCell<grammar::Rule<()>>; 3] = const { [const { OnceCell::new() }; 3] };
}

pub(super) fn parse(source: &Source<'_>, dialect: Dialect) -> Result<Tree> {
    let rules = dialect.rules();
    let read = || lex(source, rules).map_err(|bytes| fault::unreadable(source, bytes, rules));
    let Tokens { tokens, texts } = read()?;
    let mut state = SimpleState(Builder::new(rules, texts, tokens.len()));
    GRAMMARS.with(|grammars| {
        let grammar = grammars[dialect as usize].get_or_init(|| grammar::notation(rules));
        grammar.parse_with_state(Stream::from_iter(tokens), &mut state);
    });
    // The grammar has used up the tokens, and only a fault needs them again.
    state.0.finish().or_else(|fault| Err(fault.explain(source, &read()?.tokens)))
}
