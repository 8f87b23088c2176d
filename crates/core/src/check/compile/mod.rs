//! From statements to a [`Program`]. A name is compiled when it is first read, and a function at each call.

mod call;
mod declare;
mod expression;
mod scope;
mod template;

use self::scope::{Compiler, Kind};
use super::codes::{CHECK_TOO_LARGE, INVALID_RULE};
use super::program::{Named, Program};
use super::syntax::{CHECKS, Document, Role, Statement, document};
use crate::formula::ast::Name;
use crate::formula::{Source, fold};
use crate::{Diagnostic, Result};

const STATEMENTS: &str = "A statement is `input name`, `roll name = \"2d6\"`, `let name = …` or `name = …`. \
    A notation stands in quotes.";

pub fn compile(text: &str) -> Result<Program> {
    let source = &Source::lex(text, &CHECKS).map_err(with_hint)?;
    let Document { title, statements } = source.parse(document()).map_err(with_hint)?;
    let mut compiler = Compiler::new(source);
    statements.iter().try_for_each(|statement| compiler.declare(statement))?;

    let definitions = statements.iter().filter_map(|statement| match statement {
        Statement::Definition(role, name, formula) => Some((*role, *name, formula.place)),
        _ => None,
    });
    // Rolls come first, so that they are made in the order of the text, but for one that needs a later one.
    let (rolls, formulas): (Vec<_>, Vec<_>) = definitions.partition(|(role, ..)| *role == Role::Roll);
    for (_, name, _) in rolls {
        compiler.name(name)?;
    }
    let (mut values, mut numbers, mut outcome) = (Vec::new(), Vec::new(), None);
    for (role, name, place) in formulas {
        let typed = compiler.name(name)?;
        let id = typed.id;
        let named = |name: &str| Named { name: name.into(), id, place };
        match (&typed.kind, fold(name.text) == "outcome") {
            (Kind::Text(known), true) => outcome = Some((named(name.text), known.texts.to_vec())),
            (_, true) => {
                let error = source.error(INVALID_RULE, "the outcome must be a text".into(), place);
                return Err(error.hint(r#"Name it: outcome = if … then "success" else "failure""#));
            }
            (Kind::Text(_), false) if role == Role::Result => return Err(not_a_value(source, name)),
            (Kind::Number | Kind::Roll, false) if role == Role::Result => {
                let id = compiler.as_number(&typed, place)?;
                values.push(Named { id, ..named(name.text) });
                numbers.push(Named { id, ..named(&fold(name.text)) });
            }
            (Kind::Number, false) => numbers.push(named(&fold(name.text))),
            _ => {}
        }
    }
    let (outcome, outcomes) = outcome.ok_or_else(|| {
        let error = source.error(INVALID_RULE, "the check has no outcome".into(), title.place);
        error.hint(r#"Add one: outcome = if … then "success" else "failure""#)
    })?;
    let Compiler { operations, texts, inputs, dice, symbols, rolls, .. } = compiler;
    let (title, operations) = ((title.text.into(), title.place), operations.into_iter().collect());
    Ok(Program {
        text: text.into(),
        title,
        operations,
        texts,
        inputs,
        dice,
        symbols,
        rolls,
        values,
        numbers,
        outcome,
        outcomes,
    })
}

fn with_hint(error: Box<Diagnostic>) -> Box<Diagnostic> {
    match error.code {
        _ if error.hint.is_some() => error,
        CHECK_TOO_LARGE => error.hint("Split it into smaller formulas or smaller checks."),
        _ => error.hint(STATEMENTS),
    }
}

fn not_a_value(source: &Source<'_>, name: Name<'_>) -> Box<Diagnostic> {
    let error = source.error(INVALID_RULE, format!("the value `{}` is a text", name.text), name.place);
    error.hint("Values are numbers. Put `let` before a text that only other formulas read.").param("name", name.text)
}
