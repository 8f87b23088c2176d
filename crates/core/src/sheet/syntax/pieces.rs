//! The small forms that several statements share.

use chumsky::prelude::*;

use super::ast::Name;
use crate::formula::grammar::{Piece, mark, name};

/// `{ a b c }`
pub fn block<'s, T: 's>(item: Piece<'s, T>) -> Piece<'s, Vec<T>> {
    item.repeated().collect().delimited_by(mark("{"), mark("}")).boxed()
}

/// `a, b, c,`
pub fn list<'s, T: 's>(item: Piece<'s, T>) -> Piece<'s, Vec<T>> {
    item.separated_by(mark(",")).allow_trailing().collect().boxed()
}

/// `a: b, c: d`
pub fn pairs<'s, K: 's, V: 's>(key: Piece<'s, K>, value: Piece<'s, V>) -> Piece<'s, Vec<(K, V)>> {
    list(key.then_ignore(mark(":")).then(value).boxed())
}

pub fn braced<'s, T: 's>(inner: Piece<'s, T>) -> Piece<'s, T> {
    inner.delimited_by(mark("{"), mark("}")).boxed()
}

pub fn bracketed<'s, T: 's>(inner: Piece<'s, T>) -> Piece<'s, T> {
    inner.delimited_by(mark("("), mark(")")).boxed()
}

/// One or more names, with commas between them.
pub fn names<'s>() -> Piece<'s, Vec<Name<'s>>> {
    name().separated_by(mark(",")).at_least(1).collect().boxed()
}

/// A keyword, and the name after it.
pub fn named<'s>(keyword: &'static str) -> Piece<'s, Name<'s>> {
    mark(keyword).ignore_then(name()).boxed()
}
