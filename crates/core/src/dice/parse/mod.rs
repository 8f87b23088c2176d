//! From text to tree.

mod builder;
mod chain;
mod fault;
mod grammar;
mod lexer;
mod postfix;
mod token;
mod word;

use std::cell::Cell;

use self::builder::{Builder, Stacks};
use self::lexer::Tokens;
use super::Dialect;
use super::source::Source;
use super::tree::Tree;
use crate::Result;
use crate::grammar::Grammar;

thread_local! {
    /// A parse takes it out, so that one that the engine cuts short for lack of stack leaves nothing half done.
static PARSER: Cell<Option<Box<Parser>>> = const { Cell::new(None) };
}

/// What one parse reuses from the last.
struct Parser {
    grammar: Grammar,
    tokens: Tokens,
    stacks: Stacks,
}

pub(super) fn parse(source: &Source<'_>, dialect: Dialect) -> Result<Tree> {
    let mut parser = PARSER.take().unwrap_or_else(Parser::new);
    let tree = parser.parse(source, dialect);
    PARSER.set(Some(parser));
    tree
}

impl Parser {
    #[cold]
    fn new() -> Box<Self> {
        Box::new(Parser {
            grammar: Grammar::new(&grammar::NOTATION),
            tokens: Tokens::default(),
            stacks: Stacks::default(),
        })
    }

    fn parse(&mut self, source: &Source<'_>, dialect: Dialect) -> Result<Tree> {
        let rules = dialect.rules();
        self.tokens.lex(source, rules).map_err(|bytes| fault::unreadable(source, bytes, rules))?;
        self.grammar.parse(&mut self.tokens.parse);
        Builder::build(&self.tokens, &mut self.stacks, rules)
            .map_err(|fault| fault.explain(source, &self.tokens.tokens))
    }
}
