//! What the grammar needs besides chumsky's own combinators.

use std::ops::Range;

use chumsky::input::{InputRef, MapExtra, Stream};
use chumsky::inspector::SimpleState;
use chumsky::prelude::*;

use super::builder::Builder;
use super::lexer::PerToken;
use super::token::Token;
use crate::Span;
use crate::dice::limits::MAX_NESTING;
use crate::dice::tree::NodeId;

/// The input owns its tokens, so that a parser can be built once and kept.
pub(super) type Tokens = Stream<<PerToken<Token> as IntoIterator>::IntoIter>;

/// A failed alternative is never reported, as [`required`] names what is missing. So errors are empty, which is quick.
pub(super) type Extra = extra::State<SimpleState<Builder>>;

pub(super) type Piece<T> = Boxed<'static, 'static, Tokens, T, Extra>;

/// A parser of notation.
pub(super) trait Rule<T: 'static>: Parser<'static, Tokens, T, Extra> + Clone + 'static {
    /// Hands what was read to the builder, with its span. After a fault, nothing more is built.
    fn build<U: Default + 'static>(self, build: impl Fn(&mut Builder, T, Span) -> U + Clone + 'static) -> impl Rule<U> {
        self.map_with(move |parts, extra| built(extra, |builder, span| build(builder, parts, span)))
    }

    /// The rule, if the next token is its `start`. One look at that saves trying each of its alternatives.
    fn starting_with<S: 'static>(self, start: impl Rule<S>) -> impl Rule<T> {
        start.rewind().ignore_then(self.boxed())
    }

    /// Gives the indices of its tokens too.
    fn with_tokens(self) -> impl Rule<(T, Range<usize>)> {
        self.map_with(|parts, extra| (parts, extra.span().into_range()))
    }

    /// The rule in a dialect that has it. In any other it never matches.
    fn only_if(self, has_it: bool) -> impl Rule<T> {
        empty().filter(move |()| has_it).ignore_then(self)
    }
}

impl<T: 'static, P: Parser<'static, Tokens, T, Extra> + Clone + 'static> Rule<T> for P {}

fn built<U: Default>(
    extra: &mut MapExtra<'static, '_, Tokens, Extra>,
    build: impl FnOnce(&mut Builder, Span) -> U,
) -> U {
    let (tokens, builder) = (extra.span().into_range(), &mut extra.state().0);
    if builder.has_failed() { U::default() } else { build(builder, builder.span(tokens)) }
}

/// A node as it is, or the one that is built of it and of `more`, if that follows.
pub(super) fn extended<T: 'static>(
    node: impl Rule<NodeId>,
    more: impl Rule<T>,
    build: impl Fn(&mut Builder, (NodeId, T), Span) -> NodeId + Clone + 'static,
) -> impl Rule<NodeId> {
    node.then(more.or_not()).map_with(move |(node, more), extra| match more {
        Some(more) => built(extra, |builder, span| build(builder, (node, more), span)),
        None => node,
    })
}

/// A rule that must match here. Where it doesn't, the fault is noted and parsing goes on. So no rule fails after
/// its first token or two, nothing is parsed twice, and time is linear.
pub(super) fn required<T: Default + 'static>(what: &'static str, rule: impl Rule<T>) -> impl Rule<T> {
    rule.or_not().validate(move |found, extra, _| {
        found.unwrap_or_else(|| {
            let token = extra.span().start;
            extra.state().expected(what, token);
            T::default()
        })
    })
}

/// A rule through which the grammar recurses, as long as it is not nested too deeply.
pub(super) fn nested<T: 'static>(rule: impl Rule<T>) -> impl Rule<T> {
    custom(move |input: &mut InputRef<'static, '_, Tokens, Extra>| {
        if input.state().nesting == MAX_NESTING {
            let token = input.span_since(&input.cursor()).start;
            input.state().too_deep(token);
            return Err(EmptyErr::default());
        }
        input.state().nesting += 1;
        let outcome = input.parse(&rule);
        input.state().nesting -= 1;
        outcome
    })
}
