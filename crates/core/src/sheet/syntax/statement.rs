//! The grammar of a ruleset's statements.

use chumsky::prelude::*;

use super::ast::{Assignment, Document, Link, Member, Node, Overriding, Statement, Targets};
use super::description::{description, roll};
use super::pieces::{block, bracketed, named, names};
use crate::formula::grammar::{Piece, arms, formula_with, function_definition, mark, name, quoted, word};

pub fn documents<'s>() -> Piece<'s, Vec<Document<'s>>> {
    let version = word("version").ignore_then(quoted()).then_ignore(word("in")).then(name());
    let base = word("extends").ignore_then(quoted());
    let origin = (version.map(Some).then(base.clone().or_not())).or(base.map(|base| (None, Some(base))));
    let statements = statement(formula_with(&["keep"])).repeated().collect();
    let document = (mark("ruleset").ignore_then(quoted()).then(origin).then(statements))
        .map(|((title, (version, base)), statements)| Document { title, version, base, statements });
    document.repeated().at_least(1).collect().boxed()
}

fn statement<'s>(formula: Piece<'s, Node<'s>>) -> Piece<'s, Statement<'s>> {
    let member = overriding(member(formula.clone())).labelled("a statement").boxed();
    let sections = (mark("section")
        .ignore_then(names())
        .then(block(member.clone()).map_with(|members, extra| (members, extra.span()))))
    .map(|(names, (members, place))| Statement::Sections { names, members, place });

    let targets = (named("targets").then(arms(formula.clone())))
        .then(word("named").ignore_then(name()).or_not())
        .then(word("where").ignore_then(formula.clone()).or_not())
        .map(|(((name, arms), named), condition)| Statement::Targets(Targets { name, arms, named, condition }));

    let assignment = (name().then_ignore(mark(".")).or_not().then(name()).then(definition(&formula)))
        .map(|((section, name), formula)| Assignment { section, name, formula });
    let assignments = block(assignment.boxed());
    let migration = (mark("migrate").ignore_then(quoted()).then(assignments.clone()))
        .map(|(version, assignments)| Statement::Migration(version, assignments));
    let reaction = (mark("on").ignore_then(word("change")).ignore_then(name()).then(assignments))
        .map(|(watched, assignments)| Statement::Reaction(watched, assignments));

    let kinds = [
        member.map(Statement::Member).boxed(),
        sections.boxed(),
        overriding(function_definition(formula)).map(Statement::Function).boxed(),
        targets.boxed(),
        migration.boxed(),
        reaction.boxed(),
        description(),
        word("overridable").map(|()| Statement::Overridable).boxed(),
    ];
    choice(kinds).labelled("a statement").boxed()
}

fn member<'s>(formula: Piece<'s, Node<'s>>) -> Piece<'s, Member<'s>> {
    let inputs = |keyword, momentary| {
        let inputs = mark(keyword).ignore_then(names()).then(definition(&formula).or_not());
        inputs.map(move |(names, default)| Member::Inputs { names, default, momentary }).boxed()
    };
    let derived = (mark("let").or_not().then(name()).then(definition(&formula)))
        .map(|((private, name), formula)| Member::Formula { name, formula, private: private.is_some() });

    let arguments = bracketed(formula.clone().then_ignore(mark(",")).then(formula.clone()).boxed());
    let link = (named("link").then_ignore(mark("=")).then(name()).then(arguments))
        .map(|((name, targets), (key, id))| Member::Link(Link { name, targets, key, id }));
    let roll = roll(&formula).map(|roll| Member::Roll(Box::new(roll)));

    choice([inputs("input", false), inputs("momentary", true), derived.boxed(), link.boxed(), roll.boxed()]).boxed()
}

/// `override` is no reserved word, so `override = 1` is an ordinary formula.
fn overriding<'s, T: 's>(declaration: Piece<'s, T>) -> Piece<'s, Overriding<T>> {
    let marked = |overrides| declaration.clone().map(move |declaration| Overriding { overrides, declaration });
    marked(false).or(word("override").ignore_then(marked(true))).boxed()
}

fn definition<'s>(formula: &Piece<'s, Node<'s>>) -> Piece<'s, Node<'s>> {
    mark("=").ignore_then(formula.clone()).boxed()
}
