//! From text to tree.

mod builder;
mod chain;
mod fault;
mod grammar;
mod lexer;
mod postfix;
mod token;
mod word;

use std::cell::RefCell;

use self::builder::{Builder, Stacks};
use self::lexer::Tokens;
use super::Dialect;
use super::source::Source;
use super::tree::Tree;
use crate::Result;
use crate::grammar::Grammar;

thread_local! {
    static PARSER: RefCell<Option<Parser>> = const { RefCell::new(None) };
}

/// What one parse reuses from the last.
struct Parser {
    grammar: Grammar,
    tokens: Tokens,
    stacks: Stacks,
}

pub(super) fn parse(source: &Source<'_>, dialect: Dialect) -> Result<Tree> {
    PARSER.with_borrow_mut(|parser| parser.get_or_insert_with(Parser::new).parse(source, dialect))
}

impl Parser {
    #[cold]
    fn new() -> Self {
        Parser { grammar: Grammar::new(&grammar::NOTATION), tokens: Tokens::default(), stacks: Stacks::default() }
    }

    fn parse(&mut self, source: &Source<'_>, dialect: Dialect) -> Result<Tree> {
        let rules = dialect.rules();
        self.tokens.lex(source, rules).map_err(|bytes| fault::unreadable(source, bytes, rules))?;
        self.grammar.parse(&mut self.tokens.parse);
        Builder::build(&self.tokens, &mut self.stacks, rules)
            .map_err(|fault| fault.explain(source, &self.tokens.tokens))
    }
}
