//! From a check's text to its statements. `docs/checks.md` gives the grammar.

use chumsky::prelude::*;

use super::codes::{CHECK_SYNTAX, CHECK_TOO_LARGE};
use super::limits::MAX_CHECK_BYTES;
use crate::formula::ast::{FunctionDefinition, Name, Node};
use crate::formula::grammar::{Piece, constant, formula, function_definition, mark, name, quoted, word};
use crate::formula::{Language, Value};

pub const CHECKS: Language = Language {
    noun: "check",
    keywords: &["input", "let", "function", "table"],
    opening: r#"A check starts with its title: check "My game""#,
    syntax_code: CHECK_SYNTAX,
    too_large_code: CHECK_TOO_LARGE,
    max_bytes: MAX_CHECK_BYTES,
};

pub struct Document<'s> {
    pub title: Name<'s>,
    pub statements: Vec<Statement<'s>>,
}

pub enum Statement<'s> {
    Inputs(Vec<Name<'s>>, Vec<Clause<'s>>),
    /// A named die, with the symbols on each face.
    Die(Name<'s>, Vec<Vec<Name<'s>>>),
    Function(FunctionDefinition<'s>),
    Definition(Role, Name<'s>, Node<'s>),
}

/// What a named formula is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// `roll name = …`
    Roll,
    /// `let name = …`
    Step,
    /// `name = …`, which is a value or the outcome.
    Result,
}

/// One thing that is said of an input.
#[derive(Clone)]
pub enum Clause<'s> {
    Default(Value),
    From(Value),
    To(Value),
    OneOf(Vec<Value>),
    Notation,
    Switch,
    Label(&'s str),
}

pub fn document<'s>() -> Piece<'s, Document<'s>> {
    let title = word("check").ignore_then(quoted());
    title.then(statement().repeated().collect()).map(|(title, statements)| Document { title, statements }).boxed()
}

fn statement<'s>() -> Piece<'s, Statement<'s>> {
    let formula = formula();
    let names = name().separated_by(mark(",")).at_least(1).collect();
    let inputs = (mark("input").ignore_then(names).then(clause().repeated().collect()))
        .map(|(names, clauses)| Statement::Inputs(names, clauses));

    let face = word("blank").map(|()| Vec::new()).or(name().separated_by(mark("+")).at_least(1).collect());
    let faces = face.separated_by(mark(",")).at_least(1).allow_trailing().collect().delimited_by(mark("{"), mark("}"));
    let die = word("die").ignore_then(name()).then(faces).map(|(name, faces)| Statement::Die(name, faces));

    let head = choice((
        word("roll").to(Role::Roll).then(name()),
        mark("let").to(Role::Step).then(name()),
        name().map(|name| (Role::Result, name)),
    ));
    let definition = (head.then_ignore(mark("=")).then(formula.clone()))
        .map(|((role, name), formula)| Statement::Definition(role, name, formula));

    choice((inputs, die, function_definition(formula).map(Statement::Function), definition))
        .labelled("a statement")
        .boxed()
}

fn clause<'s>() -> Piece<'s, Clause<'s>> {
    let choices = constant().separated_by(mark(",")).at_least(1).collect();
    choice((
        mark("=").ignore_then(constant()).map(Clause::Default),
        word("from").ignore_then(constant()).map(Clause::From),
        word("to").ignore_then(constant()).map(Clause::To),
        word("one").ignore_then(word("of")).ignore_then(choices).map(Clause::OneOf),
        word("as").ignore_then(word("notation").to(Clause::Notation).or(word("switch").to(Clause::Switch))),
        quoted().map(|label| Clause::Label(label.text)),
    ))
    .boxed()
}
