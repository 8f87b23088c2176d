//! What is wrong with a notation, and what may be.

use bumpalo::Bump;
use itertools::Itertools;

use super::codes::UNDEFINED_VARIABLE;
use super::formula::Formula;
use super::hint::surprises;
use super::modifier::Selector;
use super::options::{Context, Lookup, Options};
use super::random::{Generator, Loaded};
use super::source::{VariableReference, allow_missing, expand, undefined};
use super::tree::Kind;
use crate::{Diagnostic, Severity, near_miss};

const TRIALS: usize = 8;

/// Finding a near miss goes through the caller's keys, so only this many names get one.
const MAX_SUGGESTIONS: usize = 20;

/// The errors of a notation, or else its warnings. Every variable that the context lacks is reported.
///
/// Faults that show only when it is rolled are found by trial rolls on a fixed seed: an error if every trial fails,
/// as for `1d0`, and a warning if only some do.
pub fn validate(notation: &str, options: &Options<'_>) -> Vec<Diagnostic> {
    match Formula::new(notation, options) {
        Err(error) if error.code == UNDEFINED_VARIABLE => {
            let missing = missing_variables(notation, options);
            if missing.is_empty() { vec![*error] } else { missing }
        }
        Err(error) => vec![*error],
        Ok(formula) => {
            let (fault, missing) = (trial_fault(&formula), missing_variables(notation, options));
            // A missing variable is often the cause of an error, as in `1d@sides`.
            let is_broken = fault.as_ref().is_some_and(|fault| fault.severity == Severity::Error);
            let surprises = surprises(formula.tree(), notation).filter(|_| !is_broken);
            fault.into_iter().chain(missing).chain(surprises).collect()
        }
    }
}

fn missing_variables(notation: &str, options: &Options<'_>) -> Vec<Diagnostic> {
    let references = lacking(notation, options).unwrap_or_default();
    let report = |(index, VariableReference { name, span }): (usize, VariableReference)| {
        let mut diagnostic = allow_missing(&name, options, span).err().unwrap_or_else(|| {
            let mut warning = undefined(&name, span);
            warning.severity = Severity::Warning;
            warning.message += ", so it is read as 0";
            warning
        });
        if let Some(meant) = (index < MAX_SUGGESTIONS).then(|| suggestion(&name, options.context)).flatten() {
            diagnostic = diagnostic.hint(format!("Did you mean `{meant}`?")).param("suggestion", meant);
        }
        *diagnostic
    };
    references.into_iter().unique_by(|reference| reference.name.clone()).enumerate().map(report).collect()
}

/// The references to variables that the context lacks.
fn lacking(notation: &str, options: &Options<'_>) -> Option<Vec<VariableReference>> {
    if let Some(mut expanded) = expand(notation, options, true).ok()? {
        expanded.references.retain(|reference| expanded.missing.contains(&reference.name));
        return Some(expanded.references);
    }
    let formula = Formula::unresolved(notation, options).ok()?;
    let references = formula.tree().nodes.iter().filter_map(|node| match &node.kind {
        Kind::Variable { name, .. } if options.context.get(name, Lookup::Path) == Ok(None) => {
            Some(VariableReference { name: name.to_string(), span: node.span })
        }
        _ => None,
    });
    Some(references.collect())
}

/// The name in the context that `name` is a slip for: a whole key, or a path with a slip in any of its steps.
fn suggestion(name: &str, context: &dyn Context) -> Option<String> {
    let nearest = |step: &str, parent: &str| {
        let keys = context.keys(parent);
        let exact = keys.iter().find(|key| *key == step).map(String::as_str);
        exact.or_else(|| near_miss(step, keys.iter().map(String::as_str))).map(str::to_owned)
    };
    let by_steps = name.split('.').try_fold(String::new(), |parent, step| {
        let step = nearest(step, &parent)?;
        Some(if parent.is_empty() { step } else { format!("{parent}.{step}") })
    });
    // Foundry reads `@level-1` as one name.
    let subtraction = || {
        let (variable, rest) = name.rsplit_once('-')?;
        context.get(variable, Lookup::Path).ok()??;
        Some(format!("{variable} - {rest}").trim_end().to_owned())
    };
    subtraction().or(by_steps).or_else(|| nearest(name, "")).filter(|meant| meant != name)
}

fn trial_fault(formula: &Formula<'_>) -> Option<Diagnostic> {
    let mut fair = Generator::from_seed("");
    let faults: Vec<_> = (0..TRIALS).filter_map(|_| formula.roll_with(&mut fair, &Bump::new(), true).err()).collect();
    let always = faults.len() == TRIALS;
    // A divisor or a count most often goes wrong at one end of its range, so two more trials have loaded dice.
    let loaded = |end| formula.roll_with(&mut Loaded(end), &Bump::new(), false).err();
    let mut first =
        faults.into_iter().next().or_else(|| loaded(Selector::Lowest)).or_else(|| loaded(Selector::Highest))?;
    if !always {
        (first.severity, first.message) = (Severity::Warning, format!("on some rolls: {}", first.message));
    }
    Some(*first)
}
