//! The hint for notation that belongs to another dialect, or to a chat box.

use super::printer::Printer;
use crate::Diagnostic;
use crate::dice::codes::{INVALID_MODIFIER, UNEXPECTED_CHARACTER, UNEXPECTED_END, UNEXPECTED_TOKEN, UNKNOWN_FUNCTION};
use crate::dice::tree::Kind;
use crate::dice::{Dialect, Formula, Named, Options};

/// Nobody reads a longer formula in a hint.
const MAX_TRANSLATED_BYTES: usize = 300;

/// If another dialect can read what this one refused, says how this one spells it.
#[cold]
pub(in crate::dice) fn with_translation(
    error: Box<Diagnostic>,
    notation: &str,
    options: &Options<'_>,
) -> Box<Diagnostic> {
    if notation.trim_start().starts_with('/') {
        return error.hint("Leave out the chat command.");
    }
    let misspelt = [UNEXPECTED_CHARACTER, UNEXPECTED_TOKEN, UNEXPECTED_END, UNKNOWN_FUNCTION, INVALID_MODIFIER];
    if !misspelt.contains(&error.code) || notation.len() > MAX_TRANSLATED_BYTES {
        return error;
    }
    // A fault that the notation has only with the caller's data is in that data.
    let own = options.dialect;
    if read(notation, own).is_some() {
        return error;
    }
    let mut readers = Vec::new();
    for formula in Dialect::ALL.iter().filter_map(|&other| read(notation, other)) {
        if let Some(text) = translate(&formula, own) {
            return error.hint(format!("In {} notation, write `{text}`.", own.name()));
        }
        readers.push(formula.tree().rules.dialect);
    }
    match readers.first() {
        Some(other) => {
            error.hint(format!("The {} dialect can read this, but {} has no such form.", other.name(), own.name()))
        }
        None => error,
    }
}

fn read(notation: &str, dialect: Dialect) -> Option<Formula<'_>> {
    Formula::unresolved(notation, &Options { dialect, ..Options::default() }).ok()
}

fn translate(formula: &Formula<'_>, dialect: Dialect) -> Option<String> {
    // Queries and fragments are gone from the tree, so they can't be written again.
    let variables = formula.tree().nodes.iter().filter(|node| matches!(node.kind, Kind::Variable { .. })).count();
    if formula.expanded().is_some_and(|expanded| !expanded.queries.is_empty() || expanded.references.len() != variables)
    {
        return None;
    }
    let mut printer = Printer::new(formula);
    (printer.rules, printer.folds) = (dialect.rules(), false);
    printer.whole().ok().filter(|text| read(text, dialect).is_some())
}
