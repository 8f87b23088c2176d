//! The grammar of a ruleset's statements.

use chumsky::prelude::*;

use super::ast::{Assignment, Document, Member, Statement};
use crate::formula::ast::{Name, Node};
use crate::formula::grammar::{Piece, arms, formula_with, function_definition, mark, name, quoted, word};

pub fn document<'s>() -> Piece<'s, Document<'s>> {
    let header = group([
        mark("ruleset").ignore_then(quoted()).boxed(),
        word("version").ignore_then(quoted()).boxed(),
        word("in").ignore_then(name()).boxed(),
    ]);
    header
        .then(statement(formula_with(&["keep"])).repeated().collect())
        .map(|([title, version, version_attribute], statements)| Document {
            title,
            version,
            version_attribute,
            statements,
        })
        .boxed()
}

fn statement<'s>(formula: Piece<'s, Node<'s>>) -> Piece<'s, Statement<'s>> {
    let member = member(formula.clone());
    let section = named("section").then(block(member.clone())).map(|(name, members)| Statement::Section(name, members));

    let targets = (named("targets").then(arms(formula.clone())))
        .then(word("named").ignore_then(name()).or_not())
        .then(word("where").ignore_then(formula.clone()).or_not())
        .map(|(((name, arms), named), condition)| Statement::Targets { name, arms, named, condition });

    let assignment = (name().then_ignore(mark(".")).or_not().then(name()).then(definition(&formula)))
        .map(|((section, name), formula)| Assignment { section, name, formula });
    let assignments = block(assignment.boxed());
    let migration = (mark("migrate").ignore_then(quoted()).then(assignments.clone()))
        .map(|(version, assignments)| Statement::Migration(version, assignments));
    let reaction = (mark("on").ignore_then(word("change")).ignore_then(name()).then(assignments))
        .map(|(watched, assignments)| Statement::Reaction(watched, assignments));

    let kinds = [
        member.map(Statement::Member).boxed(),
        section.boxed(),
        function_definition(formula.clone()).map(Statement::Function).boxed(),
        targets.boxed(),
        migration.boxed(),
        reaction.boxed(),
    ];
    choice(kinds).labelled("a statement").boxed()
}

fn member<'s>(formula: Piece<'s, Node<'s>>) -> Piece<'s, Member<'s>> {
    let inputs = |keyword, momentary| {
        let names = mark(keyword).ignore_then(name().separated_by(mark(",")).at_least(1).collect());
        let inputs = names.then(definition(&formula).or_not());
        inputs.map(move |(names, default)| Member::Inputs { names, default, momentary }).boxed()
    };
    let derived = (mark("let").or_not().then(name()).then(definition(&formula)))
        .map(|((private, name), formula)| Member::Formula { name, formula, private: private.is_some() });

    let arguments = formula.clone().then_ignore(mark(",")).then(formula.clone()).delimited_by(mark("("), mark(")"));
    let link = (named("link").then_ignore(mark("=")).then(name()).then(arguments))
        .map(|((name, targets), (key, id))| Member::Link { name, targets, key, id });

    choice([inputs("input", false), inputs("momentary", true), derived.boxed(), link.boxed()])
        .labelled("a statement")
        .boxed()
}

fn definition<'s>(formula: &Piece<'s, Node<'s>>) -> Piece<'s, Node<'s>> {
    mark("=").ignore_then(formula.clone()).boxed()
}

fn block<'s, T: 's>(item: Piece<'s, T>) -> Piece<'s, Vec<T>> {
    item.repeated().collect().delimited_by(mark("{"), mark("}")).boxed()
}

fn named<'s>(keyword: &'static str) -> Piece<'s, Name<'s>> {
    mark(keyword).ignore_then(name()).boxed()
}
