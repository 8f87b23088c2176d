//! From text to tree: `lexer` cuts a text into tokens, `grammar` reads them, and `builder` makes the nodes.

mod advantage;
mod builder;
mod combinators;
mod fault;
mod grammar;
mod highlight;
mod infer;
mod lexer;
mod modifiers;
#[cfg(test)]
mod tests;
mod token;
mod word;

use chumsky::Parser;
use chumsky::input::Stream;
use chumsky::inspector::SimpleState;

use self::builder::Builder;
use self::combinators::Piece;
pub use self::highlight::{NotationToken, TokenKind, tokenize};
use super::dialect::Dialect;
use super::source::Source;
use super::tree::{NodeId, Tree};
use crate::Result;

thread_local! {
    static STANDARD: Piece<NodeId> = grammar::notation(Dialect::Standard.rules());
    static FOUNDRY: Piece<NodeId> = grammar::notation(Dialect::Foundry.rules());
    static ROLL20: Piece<NodeId> = grammar::notation(Dialect::Roll20.rules());
}

pub(super) fn parse(source: &Source<'_>, dialect: Dialect) -> Result<Tree> {
    let rules = dialect.rules();
    let mut builder = SimpleState(Builder::new(rules));
    let tokens =
        lexer::lex(source, rules, &mut builder.lexed).map_err(|bytes| fault::unreadable(source, bytes, rules))?;
    builder.tree.nodes.reserve_exact(tokens.len());
    let grammar = match dialect {
        Dialect::Standard => &STANDARD,
        Dialect::Foundry => &FOUNDRY,
        Dialect::Roll20 => &ROLL20,
    };
    // The builder holds the outcome: the tree, or the first fault.
    grammar.with(|grammar| grammar.parse_with_state(Stream::from_iter(tokens), &mut builder));
    builder.0.finish().map_err(|fault| fault.explain(source))
}
