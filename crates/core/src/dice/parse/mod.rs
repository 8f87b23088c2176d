//! From text to tree.

mod builder;
mod decimal;
mod fault;
mod grammar;
mod lexer;
mod postfix;
mod token;
mod word;

use std::cell::OnceCell;

use chumsky::Parser;
use chumsky::extra::SimpleState;

use self::builder::Builder;
use super::Dialect;
use super::source::Source;
use super::tree::Tree;
use crate::Result;

thread_local! {
    /// Building a grammar takes longer than most parses, so each dialect's is built once.
    static GRAMMARS: [OnceCell<grammar::Rule>; 3] = const { [const { OnceCell::new() }; 3] };
}

pub(super) fn parse(source: &Source<'_>, dialect: Dialect) -> Result<Tree> {
    let rules = dialect.rules();
    let lexed = lexer::lex(source, rules).map_err(|bytes| fault::unreadable(source, bytes, rules))?;
    let places = &grammar::PLACES[..lexed.tokens.len()];
    let mut state = SimpleState(Builder::new(rules, lexed));
    let grammar = GRAMMARS.with(|all| all[dialect as usize].get_or_init(|| grammar::notation(rules)).clone());
    grammar.parse_with_state(places, &mut state);
    let Builder { tree, tokens, fault, .. } = state.0;
    match fault {
        None => Ok(tree),
        Some(fault) => Err(fault.explain(source, &tokens)),
    }
}
