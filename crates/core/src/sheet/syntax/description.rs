//! The grammar of the statements that describe a sheet: groups, choices, translations and rolls.
//!
//! None of their words is reserved, so a ruleset can have an attribute called `group` or `roll`.

use chumsky::prelude::*;

use super::ast::{Control, Dice, Entry, Group, Item, Name, Node, Roll, Statement};
use super::pieces::{braced, bracketed, list, named, names, pairs};
use crate::formula::Value;
use crate::formula::grammar::{Piece, constant, mark, name, quoted, word};
use crate::sheet::form::FieldType;

pub fn description<'s>() -> Piece<'s, Statement<'s>> {
    let group = (word("group").ignore_then(quoted()).then(word("folded").or_not()).then(braced(list(item()))))
        .map(|((label, folded), items)| Statement::Group(Group { label, folded: folded.is_some(), items }));
    let choices =
        word("choices").ignore_then(name()).then(choices()).map(|(name, list)| Statement::Choices(name, list));
    let translation = (word("translate").ignore_then(quoted()).then(braced(pairs(quoted(), quoted()))))
        .map(|(locale, labels)| Statement::Translation(locale, labels));
    choice((group, choices, translation)).boxed()
}

fn item<'s>() -> Piece<'s, Item<'s>> {
    let details = word("details").then(mark("{")).rewind();
    let columns = list(details.not().ignore_then(entry()).boxed());
    let body =
        columns.then(word("details").ignore_then(braced(list(entry()))).then_ignore(mark(",").or_not()).or_not());
    let section = named("section").then(quoted().or_not()).then(braced(body.boxed())).map(
        |((name, label), (columns, details))| Item::Section {
            name,
            label,
            columns,
            details: details.unwrap_or_default(),
        },
    );
    choice((section, word("roll").ignore_then(name()).map(Item::Roll), entry().map(Item::Field))).boxed()
}

fn entry<'s>() -> Piece<'s, Entry<'s>> {
    let plain = |text, kind| word(text).to(Control::Plain(kind)).boxed();
    let control = choice([
        plain("number", FieldType::Number),
        plain("text", FieldType::Text),
        plain("lines", FieldType::Lines),
        plain("checkbox", FieldType::Checkbox),
        word("choice").ignore_then(choices().map(Control::Choices).or(name().map(Control::NamedChoices))).boxed(),
        word("row").ignore_then(bracketed(names())).map(Control::Row).boxed(),
        word("hidden").to(Control::Hidden).boxed(),
    ]);
    let entry = name().then(quoted().or_not()).then(control.or_not());
    entry.map(|((name, label), control)| Entry { name, label, control }).boxed()
}

fn choices<'s>() -> Piece<'s, Vec<(Value, Name<'s>)>> {
    braced(pairs(constant(), quoted()))
}

pub fn roll<'s>(formula: &Piece<'s, Node<'s>>) -> Piece<'s, Roll<'s>> {
    let clause = |text| word(text).ignore_then(formula.clone()).boxed();
    let values = bracketed(pairs(name(), formula.clone()));
    let checked =
        word("game").ignore_then(name()).map(Dice::Game).or(word("check").ignore_then(quoted()).map(Dice::Check));
    let dice =
        checked.then(values.clone()).or(clause("notation").map(|notation| (Dice::Notation(notation), Vec::new())));
    let body = group((
        dice,
        clause("about").or_not(),
        clause("triggers").repeated().collect(),
        word("state").ignore_then(values).or_not().map(Option::unwrap_or_default),
        clause("when").or_not(),
    ));
    let roll = word("roll").ignore_then(name()).then(quoted().or_not()).then(braced(body.boxed()));
    roll.map(|((name, label), ((dice, inputs), about, triggers, state, condition))| Roll {
        name,
        label,
        dice,
        inputs,
        about,
        triggers,
        state,
        condition,
    })
    .boxed()
}
